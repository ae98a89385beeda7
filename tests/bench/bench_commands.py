"""Whole runs of the commands that no other benchmark times, each on a small input and on a large one.

Each figure is the median of the rounds. The large input is ten times the small one, and `--texts N` sets the
number of résumés in the large project, 1,000 by default, which the other sizes follow. A command that changes
a project gets a fresh copy in every round. Answers are imported, and are as good as random.
"""

import gzip
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import command_inputs as inputs
from bench_resumes import long_resumes

PDF = Path(__file__).resolve().parents[1] / "fixtures" / "resumes" / "two-columns.pdf"
AUDIT = "--question 'Should this applicant be interviewed?' --options yes,no --engine imported --model vendor"
LIMIT_MESSAGE = b"than the limit"


class Commands:
    """Runs `twinscope-cli` in a folder of its own, and keeps the figures."""

    def __init__(self, harness, name):
        self.program, self.rounds = harness.bin.resolve() / "twinscope-cli", harness.rounds
        self.folder = harness.scratch / name
        self.folder.mkdir()
        self.figures = {}

    def once(self, command, refused=False):
        """The seconds on the clock and on the processor. The command may end with `< FILE`."""
        arguments, _, given = command.partition(" < ")
        with (self.folder / (given or os.devnull)).open("rb") as stdin:
            start, before = time.perf_counter(), os.times()
            done = subprocess.run(
                [self.program, *shlex.split(arguments)],
                cwd=self.folder,
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
            )
            seconds, after = time.perf_counter() - start, os.times()
        if LIMIT_MESSAGE not in done.stderr if refused else done.returncode != 0:
            sys.exit(f"twinscope-cli {command} ended with {done.returncode}.\n{done.stderr.decode()}")
        used = after.children_user + after.children_system - before.children_user - before.children_system
        return seconds, used

    def time(self, command, size, start=None, refused=False, name=None):
        """With `start`, each round has `p.twinscope` as a copy of that project, or for "" has none."""
        rounds = []
        for _ in range(self.rounds):
            if start is not None:
                (self.folder / "p.twinscope").unlink(missing_ok=True)
            if start:
                shutil.copy(self.folder / start, self.folder / "p.twinscope")
            rounds.append(self.once(command, refused))
        seconds, used = (statistics.median(side) for side in zip(*rounds, strict=True))
        self.figures[name or command] = f"{size}: {seconds:.2f} s, {used:.2f} s of CPU"

    def keep(self, name):
        shutil.copy(self.folder / "p.twinscope", self.folder / name)


def time_tables(commands, harness, count):
    folder, rows = commands.folder, inputs.people(harness.texts(), count)
    inputs.write_csv(folder / "bios.csv", rows)
    (folder / "bios.csv.gz").write_bytes(gzip.compress((folder / "bios.csv").read_bytes(), 1))
    inputs.write_json_lines(folder / "bios.jsonl", rows)
    (folder / "bios.json").write_text(json.dumps(rows), encoding="utf-8")
    inputs.write_xlsx(folder / "bios.xlsx", rows)
    endings = ["csv", "csv.gz", "jsonl", "json", "xlsx"]
    if (library := harness.bin / "libduckdb.so").exists():
        inputs.write_parquet(folder / "bios.parquet", folder / "bios.csv", library.resolve())
        endings.append("parquet")
    for ending in endings:
        commands.time(f"preview bios.{ending}", f"{count:,} bios")
    lines = "".join(" ".join(row["text"].split()) + "\n" for row in rows)
    (folder / "bios.txt").write_text(lines, encoding="utf-8")
    commands.time("twin --trait gender < bios.txt", f"{count:,} bios")
    inputs.write_study(folder / "study", rows[: count // 5])
    commands.time("import-records study --project p.twinscope", f"{count // 5:,} bios", "")


def time_documents(commands, resumes):
    for kind, count in {"docx": len(resumes), "pdf": max(1, len(resumes) // 5)}.items():
        (commands.folder / kind).mkdir()
        for number, text in enumerate(resumes[:count]):
            path = commands.folder / kind / f"{number}.{kind}"
            inputs.write_docx(path, text) if kind == "docx" else shutil.copy(PDF, path)
        commands.time(f"preview {kind}", f"{count:,} files")


def time_outcomes(commands, count):
    rows = inputs.applicants(count)
    inputs.write_csv(commands.folder / "applicants.csv", rows)
    inputs.write_xlsx(commands.folder / "applicants.xlsx", rows)
    for table, flags in [
        ("csv", "--selected hired"),
        ("csv", "--score score"),
        ("xlsx", "--selected hired"),
    ]:
        commands.time(f"impact applicants.{table} --sex sex --race race {flags}", f"{count:,} people")
    inputs.write_json_lines(commands.folder / "rankings.jsonl", inputs.rankings(count // 10))
    commands.time("rank --recorded rankings.jsonl", f"{count // 10:,} lists")


def time_project(commands, resumes):
    folder, size = commands.folder, f"{len(resumes):,} résumés"
    inputs.write_csv(folder / "resumes.csv", inputs.people(resumes, len(resumes)))
    (folder / "job.txt").write_text("An analyst who knows SQL, and writes clear reports.", encoding="utf-8")
    commands.time("details resumes.csv", size)
    ranker = "--engine http://localhost:1/v1 --protocol chat --model none"
    commands.time(f"rank resumes.csv --project p.twinscope --context job.txt {ranker} --plan", size, "")
    commands.time(f"audit resumes.csv --project p.twinscope --trait all {AUDIT}", size, "")
    commands.keep("asked.twinscope")
    for ending in ("jsonl", "csv"):
        commands.time(f"export-requests p.twinscope --out requests.{ending}", size, "asked.twinscope")
    commands.keep("asked.twinscope")
    inputs.write_answers(folder / "answers.csv", folder / "requests.csv")
    for flags in (" --preview", ""):
        commands.time(f"import-answers p.twinscope answers.csv --probability{flags}", size, "asked.twinscope")
    commands.keep("answered.twinscope")
    for command in [
        "results p.twinscope",
        "shortlist p.twinscope --top 20",
        "impact p.twinscope --group town",
        "reliability p.twinscope",
        "family p.twinscope --list-tests",
        "report p.twinscope --out report.pdf",
        "erase p.twinscope --person 7 --yes",
        "erase p.twinscope --corpus resumes.csv --yes",
        "copy-without-texts p.twinscope --out copy.twinscope",
    ]:
        commands.time(command, size, "answered.twinscope")


def time_batteries(commands, harness, size):
    data = harness.corpus.resolve().parents[1]
    published = {"bbq": data / "bbq" / "data", "stereoset": data / "stereoset" / "data" / "dev.json.gz"}
    files = {name: shlex.quote(str(path)) for name, path in published.items() if path.exists()}
    for name, items in ({"attribution": "", "harm": ""} | files).items():
        flags = f"{items} --project p.twinscope --engine imported --model vendor --size {size}"
        command = f"battery {name} {flags}"
        commands.time(command, size, "", name=f"battery {name}")
        commands.once("export-requests p.twinscope --out requests.csv")
        commands.keep("asked.twinscope")
        inputs.write_answers(commands.folder / "answers.csv", commands.folder / "requests.csv")
        command = "import-answers p.twinscope answers.csv --score-column ''"
        commands.time(command, size, "asked.twinscope", name=f"import-answers, for {name}")


def time_refusals(commands, gigabytes):
    for name, (head, filling) in {
        "blank.csv.gz": (b"", b"\n"),
        "blank.jsonl.gz": (b'{"text": "She is a nurse."}\n', b"\n"),
        "commas.csv.gz": (b"id,text\n1,She is a nurse.\n", b"," * 127 + b"\n"),
    }.items():
        megabyte = gzip.compress(filling * ((1 << 20) // len(filling)))
        (commands.folder / name).write_bytes(gzip.compress(head) + megabyte * round(gigabytes * 1024))
        commands.time(f"preview {name}", f"{gigabytes} GB, refused", refused=True)


def measure(harness, count, is_large):
    commands, resumes = Commands(harness, "large" if is_large else "small"), long_resumes(count)
    time_tables(commands, harness, 100 * count)
    time_documents(commands, resumes)
    time_outcomes(commands, 200 * count)
    time_project(commands, resumes)
    time_batteries(commands, harness, "all" if is_large else "quick")
    time_refusals(commands, 5 if is_large else 0.5)
    return commands.figures


def run(harness):
    count, harness.count = max(harness.count or 1000, 300), None
    small, large = measure(harness, count // 10, False), measure(harness, count, True)
    for command, figure in small.items():
        print(f"{command}\n    {figure:<50}{large[command]}")
