"""The best rate at which these cores multiply two large single-precision matrices.

It depends on the library: on some processors PyTorch reaches well under ONNX Runtime's rate, and a share of
its peak can then pass 100%. Both are therefore measured.
"""

import time
from statistics import median

import torch


def pytorch_flops(side=2048):
    a, b, product = (torch.rand(side, side) for _ in range(3))
    seconds = []
    for _ in range(10):
        start = time.perf_counter()
        torch.mm(a, b, out=product)
        seconds.append(time.perf_counter() - start)
    return 2 * side**3 / min(seconds)


class Peaks:
    """Measure once in each round, since a machine's speed drifts."""

    def __init__(self, harness):
        self.harness, self.rounds = harness, {"PyTorch": [], "ONNX Runtime": []}

    def measure(self):
        self.rounds["PyTorch"].append(pytorch_flops())
        self.rounds["ONNX Runtime"].append(self.harness.ours("matrices")["flops"])

    def flops(self):
        return {library: median(rates) for library, rates in self.rounds.items()}

    def __str__(self):
        return ", ".join(f"{rate / 1e9:.0f} GFLOP/s in {library}" for library, rate in self.flops().items())

    def shares(self, flops):
        return ", ".join(f"{flops / rate:.0%} of {library}'s peak" for library, rate in self.flops().items())
