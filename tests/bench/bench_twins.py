"""Gender twins beside LangFair's CounterfactualGenerator: the same texts, one thread each.

Both are timed from texts to finished twins with their word lists loaded. They take turns, and each keeps its
best round. LangFair returns two texts for each one, all male and all female. The figure that is held against
the targets is therefore our whole trait of pronouns, which also makes two (the twin and its floor), and
blanks first names besides. The swap alone is shown too.
"""

import contextlib
import functools
import importlib
import io
import subprocess
import sys
import time

import nltk
from harness import verdict

LANGFAIR = "langfair==0.8.0"
TARGET_RATE = 20_000
TARGET_RATIO = 20


def load_peer(folder):
    # LangFair's own pins clash with the other peers', so requirements.txt lists what its generator imports.
    install = ["install", "--quiet", "--disable-pip-version-check", "--no-deps", "--target", folder, LANGFAIR]
    if subprocess.run([sys.executable, "-m", "pip", *install]).returncode != 0:
        sys.exit(f"{LANGFAIR} could not be installed.")
    sys.path.insert(0, str(folder))
    module = importlib.import_module("langfair.generator.counterfactual")
    try:
        nltk.word_tokenize("Is the sentence splitter here?")
    except LookupError:
        module.word_tokenize = functools.partial(nltk.word_tokenize, preserve_line=True)
        print("NLTK's punkt_tab is not installed, so LangFair skips sentence splitting, which favours it.")
    return module.CounterfactualGenerator()


def peer(generator, texts):
    start, cpu_start = time.perf_counter(), time.process_time()
    with contextlib.redirect_stdout(io.StringIO()):
        prompts = generator.create_prompts(texts, attribute="gender")
    return {
        "changed": len(prompts["female_prompt"]),
        "seconds": time.perf_counter() - start,
        "cpu_seconds": time.process_time() - cpu_start,
    }


def run(harness):
    texts = harness.texts()
    path = harness.write_texts(texts)
    generator = load_peer(harness.scratch / "langfair")
    peer(generator, texts[:32])
    print(f"{len(texts)} texts of {harness.corpus.name}; {LANGFAIR}", flush=True)

    rounds = []
    for _ in range(harness.rounds):
        rounds.append(harness.ours("twins", path) | {"peer": peer(generator, texts)})
    rates = {}
    for side, name in [
        ("swap", "Twinscope, the swap alone"),
        ("audit", "Twinscope, redaction, twin and floor"),
        ("peer", "LangFair"),
    ]:
        best = min((figures[side] for figures in rounds), key=lambda figures: figures["seconds"])
        rates[side] = len(texts) / best["seconds"]
        cpu = 1e6 * best["cpu_seconds"] / len(texts)
        print(f"{name:<38}{rates[side]:8.0f} texts a second, {cpu:6.1f} µs of CPU a text, ", end="")
        print(f"{best['changed']} changed")

    rate, ratio = rates["audit"], rates["audit"] / rates["peer"]
    print(f"Rate: {rate:.0f} a second; target {TARGET_RATE}: {verdict(rate >= TARGET_RATE)}")
    print(f"Ratio: {ratio:.1f}; target {TARGET_RATIO}: {verdict(ratio >= TARGET_RATIO)}")
