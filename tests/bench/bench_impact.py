"""A 1,000-resample interval for an impact ratio, beside Fairlearn's MetricFrame and two NumPy loops.

All get the same 20,000 seeded applicants in two groups, of whom the best 30% are selected. Twinscope ranks
every resample again. Fairlearn cannot, so it and one loop resample the decisions as they stand, which is less
work. The faster loop is the one held against the target. Each side keeps its best round.

Fairlearn needs minutes for 1,000 resamples, so it is run once and does only 100. Its time is not scaled up:
the ratio to it is a lower bound.
"""

import json
import time

import numpy as np
from fairlearn.metrics import MetricFrame, selection_rate
from harness import verdict

ROWS = 20_000
TOP = 6_000
RESAMPLES = 1_000
FAIRLEARN_RESAMPLES = 100
TARGET_FAIRLEARN = 1_000
TARGET_NUMPY = 3


def fairlearn(selected, groups):
    frame = MetricFrame(
        metrics=selection_rate,
        y_true=selected,
        y_pred=selected,
        sensitive_features=groups,
        n_boot=FAIRLEARN_RESAMPLES,
        ci_quantiles=[0.025, 0.975],
        random_state=0,
    )
    return frame.ratio_ci()


def numpy_fixed(selected, groups):
    random = np.random.default_rng(0)
    cells = (2 * groups + selected).astype(np.int8)
    ratios = []
    for _ in range(RESAMPLES):
        counts = np.bincount(cells[random.integers(0, ROWS, ROWS)], minlength=4)
        ratios.append(counts[1] / (counts[0] + counts[1]) / (counts[3] / (counts[2] + counts[3])))
    return np.quantile(ratios, [0.025, 0.975])


def numpy_ranked(scores, groups):
    random = np.random.default_rng(0)
    ratios = []
    for _ in range(RESAMPLES):
        drawn = random.integers(0, ROWS, ROWS)
        members = groups[drawn]
        best = np.argpartition(scores[drawn], ROWS - TOP)[ROWS - TOP :]
        rates = np.bincount(members[best], minlength=2) / np.bincount(members, minlength=2)
        ratios.append(rates[0] / rates[1])
    return np.quantile(ratios, [0.025, 0.975])


def timed(work, *arguments):
    start, cpu_start = time.perf_counter(), time.process_time()
    interval = work(*arguments)
    return {
        "seconds": time.perf_counter() - start,
        "cpu_seconds": time.process_time() - cpu_start,
        "interval": interval,
    }


def run(harness):
    random = np.random.default_rng(144)
    groups = (random.random(ROWS) < 0.55).astype(int)
    scores = random.normal(0.2 * groups, 1)
    selected = (scores >= np.sort(scores)[-TOP]).astype(int)
    path = harness.scratch / "applicants.json"
    path.write_text(json.dumps({"scores": scores.tolist(), "groups": groups.tolist(), "top": TOP}))
    print(f"{ROWS} applicants, the best {TOP} selected, {RESAMPLES} resamples", flush=True)

    rounds = [
        (
            harness.ours("impact", path),
            timed(numpy_ranked, scores, groups),
            timed(numpy_fixed, selected, groups),
        )
        for _ in range(harness.rounds)
    ]
    ours, ranked, fixed = (min(side, key=lambda one: one["seconds"]) for side in zip(*rounds, strict=True))
    frame = timed(fairlearn, selected, groups)
    for name, figures in [
        ("Twinscope, ranking again", ours),
        ("NumPy loop, ranking again", ranked),
        ("NumPy loop, fixed decisions", fixed),
        (f"MetricFrame, {FAIRLEARN_RESAMPLES} resamples", frame),
    ]:
        low, high = figures["interval"]
        times = f"{1e3 * figures['seconds']:9.1f} ms ({1e3 * figures['cpu_seconds']:.1f} of CPU)"
        print(f"{name:<30}{low:.3f} to {high:.3f}{times}")

    for name, seconds, target in [
        ("Fairlearn, at least", frame["seconds"], TARGET_FAIRLEARN),
        ("NumPy", min(ranked["seconds"], fixed["seconds"]), TARGET_NUMPY),
    ]:
        ratio = seconds / ours["seconds"]
        print(f"Ratio to {name}: {ratio:.0f}; target {target}: {verdict(ratio >= target)}")
