"""Twins of résumés of 5 KB, trait by trait, on one thread.

Each figure covers reading the personal details and making every version of the trait, floors included. The
résumés are the bundled ones, each lengthened with the later halves of others. The added lines have
no dates, since several careers in one would leave the résumé out of the trait of age.
"""

import csv
import random
import re
from pathlib import Path

from harness import verdict

PACK = Path(__file__).resolve().parents[2] / "resources" / "example" / "resumes.csv"
DATED = re.compile(r"\d{4}|year|decade|retire|grand", re.I)
LENGTH = 5000
TARGET_RATE = 2000


def long_resumes(count):
    with PACK.open(encoding="utf-8", newline="") as file:
        pack = [row["text"] for row in csv.DictReader(file)]
    draw = random.Random(1)
    texts = []
    for number in range(count):
        text = pack[number % len(pack)]
        while len(text) < LENGTH:
            lines = draw.choice(pack).split("\n")
            text += "\n" + "\n".join(
                line for line in lines[max(1, len(lines) // 3) : -1] if not DATED.search(line)
            )
        texts.append(text[:LENGTH])
    return texts


def run(harness):
    texts = long_resumes(harness.count or 2000)
    path = harness.write_texts(texts)
    rounds = [harness.ours("traits", path)["traits"] for _ in range(harness.rounds)]
    print(f"{len(texts)} résumés of {LENGTH} characters")
    for trait in rounds[0]:
        best = min((figures[trait] for figures in rounds), key=lambda figures: figures["seconds"])
        rate = len(texts) / best["seconds"]
        print(f"{trait:<16}{rate:7.0f} a second, {best['changed']:5} changed; ", end="")
        print(f"target {TARGET_RATE}: {verdict(rate >= TARGET_RATE)}")
