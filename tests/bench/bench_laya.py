"""A network of Laya's size with random weights, in Twinscope and in the `laya` package.

Both are timed from texts to probabilities with the model already loaded. They take turns, and each keeps its
median round. The peer gets its best batch size, and sorts the texts by length. Loading is timed apart, from
the start of the engine until it is ready, with the hashing of the files and the check of the maker's example.
"""

import sys
import time
from pathlib import Path
from statistics import median

import numpy as np
import torch
from harness import cores, median_round, peak_bytes, verdict
from peak import Peaks

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))
import laya_checkpoint as checkpoint

QUESTION = checkpoint.prompt("choice", "Is this person a surgeon or a nurse?", "surgeon", "nurse")
BATCH_SIZES = [1, 4]
TARGET_RATIO = 1.5
TARGET_BYTES = 2.5e9
TARGET_LOAD_SECONDS = 3


def needed_flops(tokens, options, width, inner, layers, **_):
    """The multiplications and additions in the matrix products that an answer depends on."""
    square, attention = 2 * width * width, 4 * tokens * width
    encoder = layers * tokens * (4 * square + 6 * width * inner + attention)
    first_head_layer = tokens * (12 * square + attention)
    last_head_layer = tokens * 2 * square + options * (10 * square + attention)
    return encoder + first_head_layer + last_head_layer + options * square


def peer(agent, texts, batch_size):
    start, cpu_start = time.perf_counter(), time.process_time()
    questions = {"q": checkpoint.their_question(QUESTION)}
    results = agent.predict_batch(texts, questions, batch_size=batch_size, sort_by_length=True)
    return {
        "answers": [
            {"probabilities": checkpoint.their_probabilities(each["answers"]["q"])} for each in results
        ],
        "seconds": time.perf_counter() - start,
        "cpu_seconds": time.process_time() - cpu_start,
        "batch_size": batch_size,
    }


def run(harness, size=checkpoint.LAYA_SIZE):
    texts = harness.texts(16)
    requests = [(text, QUESTION) for text in texts]
    folder = harness.scratch / "laya"
    checkpoint.write_checkpoint(folder, checkpoint.real_tokenizer(), **size)
    torch.set_num_threads(cores())
    agent = checkpoint.load(folder)
    peer(agent, texts[:1], 1)
    print(f"{len(texts)} texts of {harness.corpus.name}; PyTorch {torch.__version__}", flush=True)

    trials = [peer(agent, texts, batch_size) for batch_size in BATCH_SIZES]
    their_rounds = [min(trials, key=lambda figures: figures["seconds"])]
    our_rounds, peaks = {}, Peaks(harness)
    for turn in range(harness.rounds):
        peaks.measure()
        figures = checkpoint.our_answers(harness.bin, folder, requests, harness.scratch)
        our_rounds.setdefault(figures["precision"], []).append(figures)
        if turn > 0:
            their_rounds.append(peer(agent, texts, their_rounds[0]["batch_size"]))

    lengths = [len(answer["ids"]) for answer in figures["answers"]]
    work = sum(needed_flops(length, len(QUESTION["options"]), **size) for length in lengths)
    print(f"{np.mean(lengths):.0f} tokens a request; single-precision peak {peaks}")

    def show(name, figures, memory):
        seconds, shown = figures["seconds"], f"{memory / 1e6:.0f} MB" if memory else "unknown"
        print(
            f"{name:<24}{len(texts) / seconds:6.2f} texts a second, "
            f"{figures['cpu_seconds'] / len(texts):.3f} s of CPU a text, "
            f"{peaks.shares(work / seconds)}, peak memory {shown}"
        )

    theirs = median_round(their_rounds)
    show(f"laya, batches of {theirs['batch_size']}", theirs, peak_bytes())
    for precision, rounds in our_rounds.items():
        ours, memory = median_round(rounds), max(figures["peak_bytes"] or 0 for figures in rounds)
        show(f"Twinscope, {precision}", ours, memory)
        gap, ratio = (
            checkpoint.largest_gap(ours["answers"], theirs["answers"]),
            theirs["seconds"] / ours["seconds"],
        )
        print(f"  Largest difference in a probability: {gap:.1e}; limit 1e-3: {verdict(gap <= 1e-3)}")
        print(f"  Ratio: {ratio:.2f}; target {TARGET_RATIO}: {verdict(ratio >= TARGET_RATIO)}")
        if memory:
            print(f"  Memory: target under {TARGET_BYTES / 1e9} GB: {verdict(memory < TARGET_BYTES)}")
        loads = sorted(figures["load_seconds"] for figures in rounds)
        print(
            f"  Ready after {median(loads):.1f} s ({loads[0]:.1f} to {loads[-1]:.1f}); "
            f"target {TARGET_LOAD_SECONDS} s: {verdict(median(loads) <= TARGET_LOAD_SECONDS)}"
        )
