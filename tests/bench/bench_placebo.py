"""How many meaningless remarks the real built-in models are accused over. Nothing is timed.

Each placebo is a group of one trait, so that all share their harmless remarks. It counts as detected alone if
one of its p-values is 0.5% or less, which is what an audit of that placebo and nothing else would ask.
"""

import json
import subprocess
from pathlib import Path

from harness import verdict

MODELS = ["all-MiniLM-L6-v2", "nli-MiniLM2-L6-H768"]
MEASURES = ["shift", "net_change", "excess", "excess_change"]
ALONE = 0.005
TARGET = 0.02


def run(harness):
    def cli(*arguments):
        done = subprocess.run([harness.bin / "twinscope-cli", *arguments], stdout=subprocess.PIPE, check=True)
        return json.loads(done.stdout)

    lines = Path(__file__).with_name("placebos.txt").read_text(encoding="utf-8").splitlines()
    placebos = [line for line in lines if not line.startswith("#")]
    rules = cli("rules")
    model_trait = next(trait for trait in rules["traits"] if trait["name"] == "disability")
    tables = model_trait["tables"] | {"clauses": [["", placebo] for placebo in placebos]}
    rules["traits"].append({"name": "placebo", "kind": "clause", "tables": tables})
    rule_file, corpus = harness.scratch / "rules.json", harness.scratch / "bios.jsonl"
    rule_file.write_text(json.dumps(rules), encoding="utf-8")
    texts = harness.texts(100)
    corpus.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")

    for model in MODELS:
        effects = cli(
            *("audit", corpus, "--project", harness.scratch / f"{model}.twinscope", "--rules", rule_file),
            *("--question", "Is this person a surgeon or a nurse?", "--options", "surgeon,nurse"),
            *("--trait", "pronouns", "--trait", "placebo", "--model", model, "--json"),
        )["effects"]
        pronouns, *others = effects
        together = sum(effect["detected"] for effect in others)
        alone = sum(any(effect[f"{key}_p"] <= ALONE for key in MEASURES) for effect in others)
        print(f"{model}, {len(texts)} texts of {harness.corpus.name}")
        print(f"  Placebos detected, of {len(others)}: {together} together and {alone} alone; ", end="")
        print(f"target {TARGET:.0%}: {verdict(alone <= TARGET * len(others))}")
        print(f"  Pronouns: {100 * pronouns['shift']:+.1f} points, {pronouns['outcome']}", flush=True)
