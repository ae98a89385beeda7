"""What every benchmark needs: the texts, our program, and facts about the machine."""

import gzip
import json
import os
import platform
import random
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Harness:
    bin: Path
    corpus: Path
    count: int | None
    rounds: int
    scratch: Path

    def texts(self, default_count=None):
        """A seeded sample of the corpus in random order, or all of it."""
        if not self.corpus.is_file():
            sys.exit(f"{self.corpus} is missing. Give --corpus FILE, or set TWINSCOPE_DATA.")
        opener = gzip.open if self.corpus.suffix == ".gz" else open
        with opener(self.corpus, "rt", encoding="utf-8") as file:
            texts = [line.rstrip("\n") for line in file if line.strip()]
        if ".jsonl" in self.corpus.suffixes:
            texts = [row.get("hard_text") or row["text"] for row in map(json.loads, texts)]
        if not texts:
            sys.exit(f"{self.corpus} holds no texts.")
        random.Random(1).shuffle(texts)
        return texts[: self.count or default_count]

    def write_texts(self, texts):
        """Returns the path of a file for `readTexts` in Benchmark.h."""
        path = self.scratch / "texts.json"
        path.write_text(json.dumps(texts), encoding="utf-8")
        return path

    def ours(self, name, *arguments):
        """Runs the C++ half of a benchmark in a fresh process and returns its figures."""
        done = subprocess.run([self.bin / "twinscope-bench", name, *arguments], stdout=subprocess.PIPE)
        if done.returncode != 0:
            sys.exit(f"twinscope-bench {name} failed.")
        return json.loads(done.stdout)


def cores():
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


def system_fact(path, key):
    """A value from one of Linux's `key: value` files, or None."""
    lines = Path(path).read_text().splitlines() if Path(path).exists() else []
    return next((line.partition(":")[2].strip() for line in lines if line.startswith(key)), None)


def peak_bytes():
    """The most memory that this process has had resident, or None off Linux."""
    peak = system_fact("/proc/self/status", "VmHWM")
    return int(peak.split()[0]) * 1024 if peak else None


def describe_machine():
    processor = system_fact("/proc/cpuinfo", "model name") or platform.machine()
    return f"{processor}, {cores()} cores, {platform.system()}"


def median_round(rounds):
    """The round that took the median time, or the slower of the two in the middle."""
    return sorted(rounds, key=lambda figures: figures["seconds"])[len(rounds) // 2]


def verdict(met):
    return "met" if met else "MISSED"
