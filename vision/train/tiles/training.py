"""Trains one network on one core."""

import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch

from . import networks
from .album import Album
from .finding import Finding
from .reading import Reading

REPORTS = 20


def train(name: str, steps: int, seed: int, folder: Path, weights: Path) -> None:
    """Trains the network `name` on the album in `folder`, and writes its file into `weights`."""
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    rng = np.random.default_rng(seed)
    album = Album(folder)
    lessons, network = (Finding(album), networks.finder()) if name == "finder" else (Reading(album), networks.reader())
    del album
    torch.nn.utils.convert_conv2d_weight_memory_format(network, torch.channels_last)
    # Muon makes the update of each hidden layer orthogonal. It needs far fewer steps than Adam does.
    hidden = [kernel for kernel in network.parameters() if kernel.dim() == 4][1:-1]
    others = [parameter for parameter in network.parameters() if all(parameter is not kernel for kernel in hidden)]
    matrices = [kernel.detach().permute(0, 2, 3, 1).view(len(kernel), -1) for kernel in hidden]
    optimisers = [
        torch.optim.Muon(matrices, 4e-3, weight_decay=0.04, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, 4e-3, weight_decay=0.01, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 100, 1 - step / steps))
        for optimiser in optimisers
    ]
    began = time.monotonic()
    totals: dict[str, float] = defaultdict(float)
    for step in range(1, steps + 1):
        inputs, targets = lessons.batch(rng)
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(inputs)
        losses = lessons.losses(outputs, targets)
        network.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        for matrix, kernel in zip(matrices, hidden, strict=True):
            assert kernel.grad is not None
            matrix.grad = kernel.grad.permute(0, 2, 3, 1).reshape(matrix.shape)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()
        for part, loss in losses.items():
            totals[part] += loss.item() * REPORTS / steps
        if step % (steps // REPORTS) == 0:
            means = ", ".join(f"{part} {total:.3f}" for part, total in totals.items())
            print(f"{name} {step / steps:4.0%} after {time.monotonic() - began:.0f} s: {means}", flush=True)
            totals.clear()
    networks.save(network, weights / f"{name}.weights")
