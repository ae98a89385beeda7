"""An audit of pronouns, on 400,000 bios and on 20,000 résumés of 5 KB, from the import to its window.

The bios are the corpus's own, repeated, and the résumés are those of `bench_resumes`. A closing reference
number makes each unique. Twins are real, and the answers simulated. Each time is the median of the rounds.

The import's peer is the `sqlite3` program. The findings' peer reads the same project with pandas and works
out the same measures with NumPy; its point values must agree with ours. It is timed with intervals from 1,000
resamples, and again with the normal limit in their place. `--texts N` measures N bios and a twentieth as many
résumés.
"""

import csv
import functools
import itertools
import json
import math
import operator
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
from bench_resumes import long_resumes
from harness import verdict

MOST_BYTES = 400e6
MOST_BYTES_A_RESUME = 40e3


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


def normal_limit(columns):
    reaches = {name: 1.96 * column.std() / math.sqrt(len(column)) for name, column in columns.items()}
    return {
        name: (column.mean(), column.mean() + np.array([-1, 1]) * reaches[name])
        for name, column in columns.items()
    }


def sign_flip_p(differences):
    return math.erfc(abs(differences.sum()) / math.sqrt(2 * (differences**2).sum()))


def peer_findings(project, intervals):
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
        figures |= intervals({name: column for name, column in columns.items() if len(column) == size})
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


def judge(title, value, unit, target, at_least=False):
    met = value >= target if at_least else value <= target
    print(f"{title}: {value:.3g} {unit}; target {target:g}: {verdict(met)}", flush=True)


def median(rounds, *keys):
    """The median of one figure, which `keys` lead to in each round's figures."""
    return statistics.median(functools.reduce(operator.getitem, keys, figures) for figures in rounds)


def measure_import(harness, corpus, project):
    rounds = []
    for _ in range(harness.rounds):
        peer = sqlite_import(corpus, harness.scratch / "peer.sqlite")
        project.unlink(missing_ok=True)
        rounds.append(harness.ours("scale-import", corpus, project) | {"peer": peer})
    seconds = median(rounds, "seconds")
    judge(f"Import, {seconds:.2f} s", seconds / median(rounds, "peer"), "times as long as sqlite3", 2)
    return rounds


def measure_findings(harness, project):
    rounds = []
    for _ in range(harness.rounds):
        found = harness.ours("scale-findings", project)
        ours = found["effect"] | found["effect"]["published"]
        for intervals in (resampled, normal_limit):
            start = time.perf_counter()
            values = peer_findings(project, intervals)[0]
            found[intervals.__name__] = time.perf_counter() - start
            if wrong := [name for name, value in values.items() if abs(value - ours[name]) > 1e-9]:
                sys.exit(f"The peer disagrees on {wrong}.")
        rounds.append(found)
    seconds = median(rounds, "seconds")
    judge(
        f"Findings, {seconds:.2f} s",
        median(rounds, "resampled") / seconds,
        "times as fast as the peer",
        10,
        True,
    )
    print(f"If the peer does not resample: {median(rounds, 'normal_limit') / seconds:.1f} times as fast")
    return rounds


def measure_explorer(harness, project):
    """The first visit makes the flip list and keeps it in the project; the others find it there."""
    first = window(harness, "explore", project)
    rounds = [window(harness, "explore", project) for _ in range(harness.rounds)]
    print(f"Opening the flip list: {median(rounds, 'first_list_ms'):.0f} ms", end=" ")
    print(f"({first['first_list_ms']:.0f} ms with none stored)")
    judge("The first search", median(rounds, "first_search_ms"), "ms", 1000)
    print(f"All pairs can be searched {median(rounds, 'search_ready_ms'):.0f} ms after the list opens")
    for name, query in first["queries"].items():
        judge(f"Flip list, {name}, {query['rows']} rows", median(rounds, "queries", name, "ms"), "ms", 200)
    steps = [
        {"usual": statistics.median(each["next_ms"]), "slowest": max(each["next_ms"])} for each in rounds
    ]
    judge(
        f"The next flip, usually {median(steps, 'usual'):.0f} ms", median(steps, "slowest"), "ms at most", 50
    )
    return first, rounds


def measure_work(harness, corpus):
    script = Path(__file__).with_name("quick_server.py")
    with subprocess.Popen([sys.executable, script, "0"], stdout=subprocess.PIPE) as server:
        try:
            address = f"http://127.0.0.1:{int(server.stdout.readline())}"
            return [window(harness, "work", corpus, address) for _ in range(harness.rounds)]
        finally:
            server.terminate()


def measure(harness, title, texts, count):
    corpus, project = harness.scratch / "corpus.csv", harness.scratch / "scale.twinscope"
    write_corpus(corpus, texts, count)
    print(f"\n{count} {title}, {corpus.stat().st_size / 1e6:.0f} MB")
    steps = {"import": measure_import(harness, corpus, project)}
    ran = harness.ours("scale-run", project)
    print(f"Twins: {ran['twins_seconds']:.1f} s", end="; ")
    print(f"planning {ran['answers']} requests: {ran['plan_seconds']:.2f} s")
    steps |= {"twins and plan": [ran], "findings": measure_findings(harness, project)}

    first = window(harness, "open", project)
    steps["opening"] = [window(harness, "open", project) for _ in range(harness.rounds)]
    seconds = median(steps["opening"], "seconds")
    judge(f"Opening on the findings ({first['seconds']:.1f} s with none stored)", seconds, "s", 0.5)
    made, steps["explorer"] = measure_explorer(harness, project)
    steps |= {"making the flip list": [made], "a run in the window": measure_work(harness, corpus)}
    for name, rounds in steps.items():
        for phase in rounds[0].get("stalls_ms", ()):
            judge(f"Longest stall, {name}, {phase}", median(rounds, "stalls_ms", phase), "ms", 50)
    for name, rounds in steps.items():
        if rounds[0]["peak_bytes"]:
            judge(f"Peak memory, {name}", median(rounds, "peak_bytes") / 1e6, "MB", MOST_BYTES / 1e6)


def measure_size(harness, resumes):
    corpus, project = harness.scratch / "corpus.csv", harness.scratch / "size.twinscope"
    write_corpus(corpus, resumes, len(resumes))
    harness.ours("scale-import", corpus, project, "all")
    answers = harness.ours("scale-run", project)["answers"] / len(resumes)
    size = project.stat().st_size / len(resumes)
    judge(
        f"\nEach of {len(resumes)} résumés with all traits, {answers:.0f} answers",
        size / 1e3,
        "KB",
        MOST_BYTES_A_RESUME / 1e3,
    )


def run(harness):
    count, harness.count = harness.count or 400_000, None
    measure(harness, "bios", harness.texts(), count)
    resumes = long_resumes(count // 20)
    measure(harness, "résumés", resumes, len(resumes))
    measure_size(harness, resumes[:2000])
