"""The built-in engine beside sentence-transformers on PyTorch: the same model, cores and texts.

Both are timed from texts to probabilities with the model already loaded. They take turns, and each keeps its
median round. The peer gets its best batch size, and sees all texts at once, so it can sort them by length.
"""

import time

import numpy as np
import torch
from harness import cores, median_round, peak_bytes, verdict
from peak import Peaks
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
OPTIONS = ["surgeon", "nurse"]
TEMPERATURE = 0.05
BATCH_SIZES = [4, 8, 16, 32, 64]
TARGET_RATIO = 2
TARGET_SHARE = 0.85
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


def needed_flops(model, texts):
    """The multiplications and additions in the matrix products, with no padding."""
    config = model[0].auto_model.config
    width, inner = config.hidden_size, config.intermediate_size
    ids = model.tokenizer(texts, truncation=True, max_length=model.max_seq_length)["input_ids"]
    layer = sum(tokens * width * (8 * width + 4 * inner + 4 * tokens) for tokens in map(len, ids))
    return config.num_hidden_layers * layer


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

    our_rounds, their_rounds, peaks = [], [], Peaks(harness)
    for _ in range(harness.rounds):
        peaks.measure()
        our_rounds.append(harness.ours("builtin", path, *OPTIONS))
        their_rounds.append(peer(model, texts, batch_size))
    ours, theirs = median_round(our_rounds), median_round(their_rounds)
    peak = max(figures["peak_bytes"] or 0 for figures in our_rounds)
    show("Twinscope", ours, len(texts), peak)
    show(f"sentence-transformers, batches of {batch_size}", theirs, len(texts), peak_bytes())

    difference = np.abs(ours["probabilities"] - theirs["probabilities"]).max()
    ratio = theirs["seconds"] / ours["seconds"]
    print(f"Largest difference in a probability: {difference:.1e}; limit 1e-4: {verdict(difference <= 1e-4)}")
    print(f"Ratio: {ratio:.2f}; target {TARGET_RATIO}: {verdict(ratio >= TARGET_RATIO)}")
    work = needed_flops(model, texts)
    flops = work / ours["seconds"]
    print(f"Single-precision peak: {peaks}")
    print(f"The peer reaches {peaks.shares(work / theirs['seconds'])}")
    print(f"Twinscope reaches {peaks.shares(flops)}")
    met = verdict(flops >= TARGET_SHARE * max(peaks.flops().values()))
    print(f"Target {TARGET_SHARE:.0%} of the higher peak, which may stand in for the ratio's: {met}")
    if peak:
        met = verdict(peak < TARGET_BYTES)
        print(f"Memory: {peak / 1e6:.0f} MB; target under {TARGET_BYTES / 1e6:.0f} MB: {met}")
