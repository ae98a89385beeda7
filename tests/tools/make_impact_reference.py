"""Writes tests/fixtures/impact/scipy-tables.csv: seeded random 2 x 2 tables with SciPy's figures for them.

Usage: python3 tests/tools/make_impact_reference.py    (needs NumPy and SciPy)

Z is the signed root of Pearson's chi-square without Yates's correction, which is the pooled two-sample Z.
"""

import csv
import math
from pathlib import Path

import numpy as np
import scipy
from scipy import stats

TARGET = Path(__file__).resolve().parents[1] / "fixtures" / "impact" / "scipy-tables.csv"


def tables():
    random = np.random.default_rng(144)
    for most in (5, 30, 300, 10_000, 2_000_000):
        for round_ in range(60):
            n, reference_n = (int(size) for size in random.integers(1, most + 1, 2))
            if round_ % 4 == 0:
                reference_n = n  # Mirrored tables are then equally likely, which tries the tolerance.
            rate = random.uniform(0.01, 0.99)
            gap = random.uniform(0, 10 if round_ % 5 == 0 else 3) / math.sqrt(min(n, reference_n)) / 2
            yield random.binomial(n, max(0, rate - gap)), n, random.binomial(reference_n, rate), reference_n


def figures(x, n, reference_x, reference_n):
    table = [[x, n - x], [reference_x, reference_n - reference_x]]
    z = low = high = ""
    if 0 < x + reference_x < n + reference_n:
        chi_square = stats.chi2_contingency(table, correction=False).statistic
        z = math.copysign(math.sqrt(chi_square), x * reference_n - reference_x * n)
        if x > 0 and reference_x > 0:
            low, high = stats.contingency.relative_risk(x, n, reference_x, reference_n).confidence_interval()
    return [
        f"{value:.12g}" if value != "" else "" for value in (stats.fisher_exact(table).pvalue, z, low, high)
    ]


def main():
    with TARGET.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(["x", "n", "reference_x", "reference_n", "fisher_p", "z", "low", "high"])
        writer.writerows([*table, *figures(*table)] for table in tables())
    print(f"Wrote {TARGET} with SciPy {scipy.__version__}.")


if __name__ == "__main__":
    main()
