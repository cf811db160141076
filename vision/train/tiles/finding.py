"""The finder's lessons: parts of scenes, what each cell should say about them, and the loss."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .album import SIDE, Album
from .designs import NO_TILE
from .networks import FINDER_OUTPUTS, STRIDE
from .paint import Array, Random, log_uniform

BATCH = 16
PIXELS = 160
CELLS = PIXELS // STRIDE
# The tile width, in pixels, that the size outputs are relative to.
USUAL_WIDTH = 24
PLACES = np.indices((CELLS, CELLS))[::-1].reshape(2, -1).T * STRIDE + 0.5


def _targets(frames: Array) -> Array:
    """Returns each cell's outputs, then the weight of its first output in the loss, and then that of the others."""
    targets = np.zeros((CELLS * CELLS, FINDER_OUTPUTS + 2), np.float32)
    targets[:, -2] = 1
    if not len(frames):
        return targets
    lengths = np.linalg.norm(frames[:, 1:], axis=2)
    angles = np.arctan2(frames[:, 1:, 1], frames[:, 1:, 0])
    offsets = frames[:, None, 0] - PLACES
    distances = np.linalg.norm(offsets @ np.linalg.inv(frames[:, 1:]) * (1, 1.3), axis=2)
    owners = distances.argmin(0)
    nearness = distances.min(0)
    # Even the smallest tile has the cell that is nearest to it.
    nearness[distances.argmin(1)] = 0
    shapes = np.hstack([np.log(lengths / USUAL_WIDTH), np.cos(2 * angles), np.sin(2 * angles)])
    targets[:, 0] = nearness < 0.22
    targets[:, 1:3] = offsets[owners, np.arange(len(owners))] / STRIDE
    targets[:, 3:11] = np.hstack([shapes, frames[:, 2] / lengths[:, 1:]])[owners]
    # A tile may be reported or not if the edge cuts its numeral. One that is far too large must not be.
    whole = (np.abs(frames[:, 0] - PIXELS / 2) < PIXELS / 2 - 0.1 * lengths[:, :1]).all(1)
    sizes = np.sqrt(lengths.prod(1) / 1.4)
    wanted, huge = (whole & (sizes > 9) & (sizes < 52))[owners], (sizes > 72)[owners]
    targets[huge, 0] = 0
    targets[:, -2] = (nearness > 0.42) | huge | (wanted & (nearness < 0.22))
    targets[:, -1] = wanted & (nearness < 0.36)
    return targets


class Finding:
    def __init__(self, album: Album) -> None:
        self._pixels = album.pixels
        self._frames = [
            np.array([label.frame for label in labels if label.face != NO_TILE]).reshape(-1, 3, 2)
            for labels in album.labels
        ]

    def _sample(self, rng: Random) -> tuple[Array, Array]:
        scene = int(rng.integers(len(self._frames)))
        side = min(SIDE, int(log_uniform(rng, *((200, 480) if rng.random() < 0.9 else (90, 200)))) // 2 * 2)
        x, y = rng.integers(SIDE - side + 1, size=2)
        part = self._pixels[scene, y : y + side, x : x + side]
        if side > PIXELS * 1.5:
            part = cv2.resize(part, (side // 2, side // 2), interpolation=cv2.INTER_AREA)
        frames = (self._frames[scene] - [[x, y], [0, 0], [0, 0]]) * (PIXELS / side)
        near = (np.abs(frames[:, 0] - PIXELS / 2) < PIXELS / 2 + 8).all(1)
        return cv2.resize(part, (PIXELS, PIXELS)), _targets(frames[near])

    def batch(self, rng: Random) -> tuple[Tensor, Tensor]:
        pictures, targets = zip(*(self._sample(rng) for _ in range(BATCH)), strict=True)
        gains = np.exp(rng.normal(0.05, 0.12, (BATCH, 1, 1, 1)) + rng.normal(0, 0.04, (BATCH, 1, 1, 3))) / 255
        inputs = torch.from_numpy(np.stack(pictures)) * torch.from_numpy(gains.astype(np.float32))
        return inputs.clamp_(max=1).sub_(0.5).permute(0, 3, 1, 2), torch.from_numpy(np.stack(targets))

    @staticmethod
    def losses(outputs: Tensor, targets: Tensor) -> dict[str, Tensor]:
        outputs = outputs.flatten(2).transpose(1, 2)
        heat, counted, near = targets[..., 0], targets[..., -2], targets[..., -1]
        found = functional.binary_cross_entropy_with_logits(outputs[..., 0], heat, counted, reduction="sum")
        errors = functional.smooth_l1_loss(outputs, targets[..., :FINDER_OUTPUTS], reduction="none", beta=0.1)
        error = (errors * near[..., None]).sum((0, 1)) / (near.sum() + 1)
        return {
            "found": 2 * found / (heat.sum() + BATCH),
            "place": error[1:3].sum(),
            "size": 2 * error[3:5].sum(),
            "axes": 0.7 * error[5:9].sum(),
            "direction": 0.5 * error[9:].sum(),
        }
