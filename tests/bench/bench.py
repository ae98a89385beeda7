"""Runs Twinscope's benchmarks beside their Python peers. Start it with `./run bench [NAME]`.

A benchmark is a file `bench_NAME.py` in this folder with a function `run(harness)`. Its C++ half, if it has
one, is a source in this folder that calls `registerBenchmark`.
"""

import argparse
import importlib
import os
import tempfile
from pathlib import Path

from harness import Harness, describe_machine

HERE = Path(__file__).resolve().parent


def main():
    names = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
    data = Path(os.environ.get("TWINSCOPE_DATA", HERE.parents[2] / "shared" / "data"))
    parser = argparse.ArgumentParser(prog="./run bench", description=__doc__.splitlines()[0])
    parser.add_argument("name", nargs="?", choices=names, help="the benchmark to run; by default all")
    parser.add_argument("--bin", type=Path, required=True, help="the folder that holds twinscope-bench")
    parser.add_argument(
        "--corpus",
        type=Path,
        default=data / "bias_in_bios" / "surgeon_nurse.jsonl.gz",
        help="JSON Lines with a `hard_text` or `text` field, or one text a line; may be gzipped",
    )
    parser.add_argument("--texts", type=int, help="how many texts to use; each benchmark has its own default")
    parser.add_argument("--rounds", type=int, default=5, help="how often to measure each side (default: 5)")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or (arguments.texts is not None and arguments.texts < 1):
        parser.error("--rounds and --texts must be at least 1.")

    print(describe_machine())
    with tempfile.TemporaryDirectory() as scratch:
        harness = Harness(arguments.bin, arguments.corpus, arguments.texts, arguments.rounds, Path(scratch))
        for name in [arguments.name] if arguments.name else names:
            print(f"\n== {name}", flush=True)
            importlib.import_module(f"bench_{name}").run(harness)


if __name__ == "__main__":
    main()
