"""The best ten for each of 2,000 jobs among 200,000 applicants, beside the same tables of recorded decisions.

Both are whole runs of `impact --json`. The best ten need 1,000 resamples for every interval, and
the decisions need none. Each side keeps its best round.
"""

import random
import subprocess
import time

from harness import verdict

ROWS = 200_000
JOBS = 2_000
TOP = 10
TARGET = 2
RACES = {"White": 55, "Black": 14, "Hispanic": 18, "Asian": 9, "Two or more races": 4}


def write_applicants(path):
    draw = random.Random(144)
    with path.open("w", encoding="utf-8") as file:
        file.write("id,job,sex,race,score,hired\n")
        for row in range(ROWS):
            score = draw.gauss(0, 1)
            race = draw.choices(list(RACES), list(RACES.values()))[0]
            hired = "yes" if score > 1.28 else "no"
            file.write(f"{row},J{draw.randrange(JOBS)},{draw.choice('FM')},{race},{score + 10:.5f},{hired}\n")


def run(harness):
    path = harness.scratch / "applicants.csv"
    write_applicants(path)

    def seconds(flags):
        start = time.perf_counter()
        command = [harness.bin / "twinscope-cli", "impact", path, "--job", "job", "--json", *flags.split()]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    for groups in ["--sex sex", "--sex sex --race race"]:
        rounds = [
            (seconds(f"{groups} --score score --top {TOP}"), seconds(f"{groups} --selected hired"))
            for _ in range(harness.rounds)
        ]
        top, decided = (min(side) for side in zip(*rounds, strict=True))
        ratio = top / decided
        print(f"{groups:<24}best {TOP}: {top:.2f} s; decisions: {decided:.2f} s")
        print(f"Ratio: {ratio:.1f}; target at most {TARGET}: {verdict(ratio <= TARGET)}")
