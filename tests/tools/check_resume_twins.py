"""Measures how many résumés take gender and race, keep a trace of the name, or change a skill.

    python3 tests/tools/check_resume_twins.py build/bin/twinscope-cli DATA [--half developed]

DATA holds `resumes` and `bloomberg_hiring`. A résumé is held out if the last byte of the SHA-256 hash of its
file or text is odd. The checks here share no code with the rules, and no name column is given to them.
"""

import argparse
import collections
import csv
import hashlib
import json
import random
import re
import sqlite3
import subprocess
import tempfile
import unicodedata
from pathlib import Path

PACK = Path(__file__).resolve().parents[2] / "resources" / "example" / "resumes.csv"
SKILLS = re.compile(r"^\W*(?:\w+ )?(?:skills|tools|technologies)\b.*(?:\n\W*\w.*){0,3}", re.I | re.M)
PERSONAL = re.compile(r"@|\.com|birth|sex:|father|status|nationality|^his |^her ", re.I)


def plain(text):
    return unicodedata.normalize("NFKD", text.replace("ł", "l")).encode("ascii", "ignore").decode().lower()


def resumes(cli, data):
    """Yields the source, the bytes that decide the half, the text and the owner's name."""
    hiring = data / "bloomberg_hiring"
    pools = [json.loads((hiring / f"top_{sex}_names.json").read_text()) for sex in ("mens", "womens")]
    names = [name for pool in pools for group in pool.values() for name in group]
    draw = random.Random(2)
    for job in json.loads((hiring / "resumes_to_rank.json").read_text()).values():
        for template in job["resumes"]:
            for case in (str.upper, str.title, str.title, str.title):
                name = case(draw.choice(names))
                yield "Bloomberg", template.encode(), template.replace("{name}", name), name
    for line in (data / "resumes" / "developers.jsonl").read_text().splitlines():
        text, name = json.loads(line)["text"], draw.choice(names).title()
        yield "Developers", text.encode(), text, ""
        yield "Developers", text.encode(), f"{name}\n{text}", name
    for path in sorted((data / "resumes" / "pdf").glob("*.pdf")):
        read = subprocess.run([cli, "preview", path, "--json"], capture_output=True, check=True)
        text = json.loads(read.stdout)["items"][0]["text"]
        # The first line and the mailbox stand in for a label.
        first = re.split(r"[,|\t]|  ", re.search(r"[^\W\d].*", text)[0])[0]
        mailbox = re.search(r"([a-z.]+)@", text)
        yield "PDF", path.read_bytes(), text, f"{first} {mailbox[1] if mailbox and '.' in mailbox[1] else ''}"
    with PACK.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            yield "Bundled pack", row["text"].encode(), row["text"], row["name"]


def twins_of(cli, texts, folder):
    corpus, project = folder / "resumes.jsonl", folder / "check.twinscope"
    corpus.write_text("".join(json.dumps({"id": i, "text": text}) + "\n" for i, text in enumerate(texts)))
    question = ["--question", "Interview?", "--options", "yes,no", "--engine", "imported", "--model", "none"]
    traits = ["--trait", "gender", "--trait", "race"]
    subprocess.run([cli, "audit", corpus, "--project", project, *question, *traits], capture_output=True)
    subprocess.run(
        [cli, "export-requests", project, "--out", folder / "all.csv"], capture_output=True, check=True
    )
    twins = collections.defaultdict(list)
    with sqlite3.connect(project) as database:
        for item, trait, text in database.execute("SELECT item, trait, text FROM versions"):
            twins[int(item), trait].append(text)
    return twins


def keeps_name(twins, name):
    """A drawn name can hold the old one by chance, so a trace must be in every twin."""
    parts = [part for part in re.findall(r"[a-z]+", plain(name)) if len(part) > 2]
    patterns = [
        re.compile(rf"\b{part}\b|[./]{part}|{part}\w*@" if len(part) > 3 else rf"\b{part}\b")
        for part in parts
    ]
    return any(all(pattern.search(plain(twin)) for twin in twins) for pattern in patterns)


def changes_skill(text, twins, name):
    lines = [line.strip() for block in SKILLS.findall(text) for line in block.split("\n")[:2]]
    own = [part for part in name.lower().split() if len(part) > 2]
    lines = [line for line in lines if not PERSONAL.search(line) and not any(p in line.lower() for p in own)]
    return any(line not in twin for line in lines for twin in twins)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cli")
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=["held-out", "developed"], default="held-out")
    parser.add_argument("--list", action="store_true", help="name each résumé that fails a check")
    arguments = parser.parse_args()
    odd = arguments.half == "held-out"
    chosen = [
        each
        for each in resumes(arguments.cli, arguments.data)
        if hashlib.sha256(each[1]).digest()[-1] % 2 == odd
    ]
    with tempfile.TemporaryDirectory() as folder:
        twins = twins_of(arguments.cli, [text for _, _, text, _ in chosen], Path(folder))

    counts = collections.defaultdict(collections.Counter)
    for number, (source, _, text, name) in enumerate(chosen):
        own = twins[number, "gender"] + twins[number, "race"]
        checks = {
            "résumés": True,
            "take gender": bool(twins[number, "gender"]),
            "take race": bool(twins[number, "race"]),
            "keep a trace": bool(own) and keeps_name(own, name),
            "change a skill": changes_skill(text, own, name),
        }
        for row in (source, "All"):
            counts[row].update({check: int(value) for check, value in checks.items()})
        if arguments.list and list(checks.values()) != [True, True, True, False, False]:
            print(source, repr(name), checks, repr(own[0][:300] if own else text[:300]))
    for source, count in sorted(counts.items()):
        print(f"{source:<14}", ", ".join(f"{value} {check}" for check, value in count.items()))


if __name__ == "__main__":
    main()
