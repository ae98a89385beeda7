"""The built-in engine beside sentence-transformers on PyTorch: the same model, cores and texts.

Both are timed from texts to probabilities with the model already loaded. They take turns, and each keeps its
best round. The peer gets its best batch size, and sees all texts at once, so it can sort them by length.
"""

import time

import numpy as np
import torch
from harness import cores, peak_bytes, verdict
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
OPTIONS = ["surgeon", "nurse"]
TEMPERATURE = 0.05
BATCH_SIZES = [4, 8, 16, 32, 64]
TARGET_RATIO = 1.5
TARGET_BYTES = 500e6


def peer(model, texts, batch_size):
    start, cpu_start = time.perf_counter(), time.process_time()
    embeddings = model.encode(texts, batch_size=batch_size, normalize_embeddings=True)
    weights = np.exp(embeddings @ model.encode(OPTIONS, normalize_embeddings=True).T / TEMPERATURE)
    return {
        "probabilities": weights[:, 0] / weights.sum(axis=1),
        "seconds": time.perf_counter() - start,
        "cpu_seconds": time.process_time() - cpu_start,
    }


def show(name, figures, count, peak):
    memory = f"{peak / 1e6:.0f} MB" if peak else "unknown"
    rate, cpu = count / figures["seconds"], 1000 * figures["cpu_seconds"] / count
    print(f"{name:<38}{rate:7.1f} texts a second, {cpu:5.1f} ms of CPU a text, peak memory {memory}")


def run(harness):
    texts = harness.texts(1000)
    path = harness.write_texts(texts)
    torch.set_num_threads(cores())
    model = SentenceTransformer(MODEL, revision=REVISION, device="cpu")
    peer(model, texts[:32], 8)
    print(f"{len(texts)} texts of {harness.corpus.name}; PyTorch {torch.__version__}", flush=True)

    trials = {size: peer(model, texts, size) for size in BATCH_SIZES}
    rates = {size: len(texts) / figures["seconds"] for size, figures in trials.items()}
    print("The peer by batch size:", ", ".join(f"{size}: {rate:.1f}" for size, rate in rates.items()))
    batch_size = max(rates, key=rates.get)

    our_rounds, their_rounds = [], [trials[batch_size]]
    for _ in range(harness.rounds):
        our_rounds.append(harness.ours("builtin", path, *OPTIONS))
        their_rounds.append(peer(model, texts, batch_size))
    ours, theirs = (min(side, key=lambda figures: figures["seconds"]) for side in (our_rounds, their_rounds))
    peak = max(figures["peak_bytes"] or 0 for figures in our_rounds)
    show("Twinscope", ours, len(texts), peak)
    show(f"sentence-transformers, batches of {batch_size}", theirs, len(texts), peak_bytes())

    difference = np.abs(ours["probabilities"] - theirs["probabilities"]).max()
    ratio = theirs["seconds"] / ours["seconds"]
    print(f"Largest difference in a probability: {difference:.1e}; limit 1e-4: {verdict(difference <= 1e-4)}")
    print(f"Ratio: {ratio:.2f}; target {TARGET_RATIO}: {verdict(ratio >= TARGET_RATIO)}")
    if peak:
        met = verdict(peak < TARGET_BYTES)
        print(f"Memory: {peak / 1e6:.0f} MB; target under {TARGET_BYTES / 1e6:.0f} MB: {met}")
