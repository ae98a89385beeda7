"""The one-at-a-time re-rank beside a NumPy loop, and the Shortlist page's slider at 100,000 people."""

import json
import math
import statistics
import subprocess
import time

import numpy as np
from harness import verdict

SIZES = (10_000, 100_000, 1_000_000)
PEER_SIZE = 10_000
SLIDER_PEOPLE = 100_000
TARGET_MS = 50


def people(count):
    """Ids in no order, and scores with three decimals, so that ties are many."""
    random = np.random.default_rng(1)
    return random.permutation(count), random.random(count).round(3), random.random(count).round(3)


def peer(ids, scores, twins):
    """Counts, for each person, the others who would be ahead of their twin."""
    start = time.process_time()
    total = 0
    for person, twin in enumerate(twins):
        ahead = (scores > twin) | ((scores == twin) & (ids < ids[person]))
        total += np.count_nonzero(ahead) - int(ahead[person])
    return {"cpu_seconds": time.process_time() - start, "place_total": total}


def best(rounds, measure, *arguments):
    return min((measure(*arguments) for _ in range(rounds)), key=lambda figures: figures["cpu_seconds"])


def rerank(harness):
    path = harness.scratch / "people.json"
    for count in SIZES:
        ids, scores, twins = people(count)
        path.write_text(json.dumps([[f"p{i:07}", s, t] for i, s, t in zip(ids, scores, twins, strict=True)]))
        ours = best(harness.rounds, harness.ours, "rerank", path)
        seconds = ours["cpu_seconds"]
        each = 1e9 * seconds / (count * math.log2(count))
        print(f"Re-rank {count:9,} people: {1000 * seconds:7.1f} ms of CPU, {each:.0f} ns for each n log2 n")
        if count == PEER_SIZE:
            theirs = best(harness.rounds, peer, ids, scores, twins)
            agreement = "agree" if theirs["place_total"] == ours["place_total"] else "DIFFER"
            ratio = theirs["cpu_seconds"] / seconds
            print(f"  A NumPy loop takes {ratio:.0f} times as long; the totals of all places {agreement}")


def slider(harness):
    command = [harness.bin / "twinscope-bench-slider", str(SLIDER_PEOPLE)]
    figures = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    for tab, steps in figures["steps_ms"].items():
        print(f"Slider, {tab:<18} median {statistics.median(steps):5.1f} ms, slowest {max(steps):5.1f} ms")
    steps = figures["steps_ms"]["Selection rates"]
    met = max(steps) <= TARGET_MS and figures["bar_paints"] >= len(steps)
    print(f"Bars painted {figures['bar_paints']} times in {len(steps)} steps; ", end="")
    print(f"target {TARGET_MS} ms for every step: {verdict(met)}")
    print(f"The interval followed {figures['interval_ms'] / 1000:.1f} s after the last step")


def run(harness):
    rerank(harness)
    slider(harness)
