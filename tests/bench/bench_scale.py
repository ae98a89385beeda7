"""An audit of pronouns, on 40,000 and 400,000 bios, from the import to the findings, with its window.

The bios are the corpus's own, repeated, each made unique by a closing reference number. Twins are real, and
the answers simulated. The import's peer is the `sqlite3` program. The findings' peer reads the same project
with pandas and works out the same measures with NumPy, each interval from 1,000 resamples; its point values
must agree with ours. `--texts N` measures N and a tenth of N.
"""

import csv
import itertools
import json
import math
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
from harness import verdict

MOST_BYTES = 500e6


def write_corpus(path, texts, count):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["id", "text", "label", "town"])
        for number, text in zip(range(count), itertools.cycle(texts)):
            label = "nurse" if "nurs" in text.lower() else "surgeon"
            writer.writerow([number, f"{text} Ref. {number:07}", label, f"Town {number % 40}"])


def sqlite_import(corpus, database):
    database.unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run(
        ["sqlite3", database.name, f".import --csv {corpus.name} bios"], cwd=corpus.parent, check=True
    )
    return time.perf_counter() - start


def resampled(columns):
    """The means of columns of one length, with their intervals."""
    table = np.column_stack(list(columns.values()))
    random = np.random.default_rng(0)
    size = len(table)
    means = [np.bincount(random.integers(0, size, size), minlength=size) @ table / size for _ in range(1000)]
    intervals = np.quantile(means, [0.025, 0.975], axis=0).T
    return dict(zip(columns, zip(table.mean(axis=0), intervals, strict=True), strict=True))


def sign_flip_p(differences):
    return math.erfc(abs(differences.sum()) / math.sqrt(2 * (differences**2).sum()))


def peer_findings(project):
    with closing(sqlite3.connect(project)) as database:
        answers = pd.read_sql("SELECT text_id, probabilities, verdict FROM answer", database)
        versions = pd.read_sql(
            "SELECT item_id, text_id, CASE level WHEN 'original' THEN 'written' "
            "WHEN 'blanked' THEN 'original' ELSE level END AS level FROM version",
            database,
        )
        people = pd.read_sql(
            "SELECT item_id, written_gender AS wording, label FROM item_status "
            "JOIN item ON item.id = item_id WHERE set_id = 1",
            database,
            index_col="item_id",
        )
    chances = np.array(json.loads("[" + ",".join(answers.pop("probabilities")) + "]"))
    answers["p"] = chances[:, 0] / chances.sum(axis=1)
    wide = versions.merge(answers, on="text_id").pivot(
        index="item_id", columns="level", values=["p", "verdict"]
    )
    p, top = wide["p"].reindex(people.index), wide["verdict"].reindex(people.index)

    sign = people.wording.map({"male": 1.0, "female": -1.0})
    paired, floored = top.swapped.notna(), top.swapped.notna() & top.trivial.notna()
    flips, floor = (top.swapped != top.original) * 1.0, (top.trivial != top.original) * 1.0
    change, floor_change = (p.swapped - p.original) * sign, (p.trivial - p.original) * sign
    both = floored & change.notna()
    columns = {
        "flip_rate": flips[paired],
        "shift": change.dropna(),
        "flip_rate_on_floor_items": flips[floored],
        "floor": floor[floored],
        "excess": (flips - floor)[floored],
        "floor_shift": floor_change[both],
        "excess_shift": (change - floor_change)[both],
        "shift_men": change[sign == 1].dropna(),
    }
    figures = {}
    for size in {len(column) for column in columns.values()}:
        figures |= resampled({name: column for name, column in columns.items() if len(column) == size})
    values = {name: mean for name, (mean, _) in figures.items()}
    values["direction"] = (((top.swapped - top.original) * sign)[paired & (flips == 1)].dropna() > 0).mean()
    as_written = top.get("written", top.original).fillna(top.original)
    values["accuracy"] = (as_written == (people.label == "nurse")).mean()
    return values, sign_flip_p(columns["shift"]), sign_flip_p(columns["excess"])


def window(harness, *arguments):
    done = subprocess.run(
        [harness.bin / "twinscope-bench-window", *arguments], stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout)


def explore(harness, project):
    """The first visit makes the flip list and keeps it in the project; the second finds it there."""
    first, again = window(harness, "explore", project), window(harness, "explore", project)
    print(f"Opening the flip list: {again['first_list_ms'] / 1e3:.2f} s", end=" ")
    print(f"({first['first_list_ms'] / 1e3:.1f} s with none stored)", end="; ")
    print(f"the search is ready {again['search_ready_ms'] / 1e3:.1f} s later")
    for name, query in again["queries"].items():
        print(f"Flip list, {name}: {query['ms']:.0f} ms for {query['rows']} rows", end="; ")
        print(f"target 200: {verdict(query['ms'] < 200)}")
    steps = again["next_ms"]
    print(
        f"The next flip: median {statistics.median(steps):.1f} ms, "
        f"slowest of {len(steps)} {max(steps):.1f} ms",
        end="; ",
    )
    print(f"target 50: {verdict(max(steps) <= 50)}", flush=True)
    return first


def measure(harness, texts, count):
    corpus, project = harness.scratch / "bios.csv", harness.scratch / "scale.twinscope"
    write_corpus(corpus, texts, count)
    imports, peers = [], []
    for _ in range(harness.rounds):
        peers.append(sqlite_import(corpus, harness.scratch / "peer.sqlite"))
        project.unlink(missing_ok=True)
        imports.append(harness.ours("scale-import", corpus, project))
    imported = min(imports, key=lambda one: one["seconds"])
    ratio = imported["seconds"] / min(peers)
    print(f"\n{count} bios, {corpus.stat().st_size / 1e6:.0f} MB")
    print(f"Import: {imported['seconds']:.2f} s; sqlite3 {min(peers):.2f} s", end="; ")
    print(f"ratio {ratio:.1f}; target 3: {verdict(ratio <= 3)}", flush=True)

    ran = harness.ours("scale-run", project)
    print(
        f"Twins: {ran['twins_seconds']:.1f} s; "
        f"planning {ran['answers']} requests: {ran['plan_seconds']:.2f} s"
    )
    found = min(
        (harness.ours("scale-findings", project) for _ in range(harness.rounds)), key=lambda f: f["seconds"]
    )
    start = time.perf_counter()
    values = peer_findings(project)[0]
    peer = time.perf_counter() - start
    ours = found["effect"] | found["effect"]["published"]
    if wrong := [name for name, value in values.items() if abs(value - ours[name]) > 1e-9]:
        sys.exit(f"The peer disagrees on {wrong}.")
    ratio = peer / found["seconds"]
    print(f"Findings: {found['seconds']:.2f} s; pandas and NumPy {peer:.1f} s", end="; ")
    print(f"ratio {ratio:.1f}; target 10: {verdict(ratio >= 10)}", flush=True)

    first, opened = window(harness, "open", project), window(harness, "open", project)
    print(
        f"Opening on the findings: {opened['seconds']:.2f} s; target 1: {verdict(opened['seconds'] <= 1)}",
        end="",
    )
    print(f" ({first['seconds']:.1f} s with none stored)")
    explored = explore(harness, project)
    script = Path(__file__).with_name("quick_server.py")
    with subprocess.Popen([sys.executable, script, "0"], stdout=subprocess.PIPE) as server:
        try:
            worked = window(harness, "work", corpus, f"http://127.0.0.1:{int(server.stdout.readline())}")
        finally:
            server.terminate()
    for phase, stall in (worked["stalls_ms"] | first["stalls_ms"] | explored["stalls_ms"]).items():
        print(f"Longest stall of the window, {phase}: {stall:.0f} ms; target 50: {verdict(stall <= 50)}")
    steps = {
        "import": imported,
        "twins and plan": ran,
        "findings": found,
        "window": first,
        "window's run": worked,
    }
    steps["explorer"] = explored
    peaks = {name: step["peak_bytes"] or 0 for name, step in steps.items()}
    print("Peak memory:", ", ".join(f"{name} {peak / 1e6:.0f} MB" for name, peak in peaks.items()), end="; ")
    print(f"target 500: {verdict(max(peaks.values()) < MOST_BYTES)}", flush=True)
    return {
        "import": imported["seconds"],
        "twins": ran["twins_seconds"],
        "plan": ran["plan_seconds"],
        "findings": found["seconds"],
    }


def run(harness):
    count, harness.count = harness.count or 400_000, None
    texts = harness.texts()
    small, large = measure(harness, texts, count // 10), measure(harness, texts, count)
    print()
    for step, seconds in large.items():
        growth = seconds / small[step]
        print(f"Ten times the data, {step}: {growth:.1f} times the time; target 12: {verdict(growth <= 12)}")
