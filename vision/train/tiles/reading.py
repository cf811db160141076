"""The reader's lessons: crops that are cut as imperfectly as the finder cuts them, their answers, and the loss."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .album import SIDE, Album
from .designs import JOKER, NO_TILE
from .networks import CROP, READER_OUTPUTS, SPAN
from .paint import Array, Random

BATCH = 96
# The share of crops that are cut beside a numeral, far too small, or at a random place, and so show no tile.
ASTRAY = 0.26
# How often a crop is upright, or turned by one, two or three quarters.
TURNS = (0.76, 0.04, 0.16, 0.04)
QUARTERS = np.array([np.linalg.matrix_power([[0, 1], [-1, 0]], turn) for turn in range(4)], float)
# The reader's corrections of a frame are multiplied by this, to make them about as large as its other outputs.
FRAME_SCALE = 4


class Reading:
    def __init__(self, album: Album) -> None:
        self._pixels = album.pixels
        self._numerals = [
            np.array([label.frame[0] for label in labels if label.face != NO_TILE]).reshape(-1, 2)
            for labels in album.labels
        ]
        shown = [
            (scene, label)
            for scene, labels in enumerate(album.labels)
            for label in labels
            if np.abs(label.frame[0] - SIDE / 2).max() < SIDE / 2 - 0.12 * np.linalg.norm(label.frame[1])
        ]
        self._scenes = np.array([scene for scene, _ in shown])
        self._frames = np.array([label.frame for _, label in shown])
        self._answers = np.array([[label.face, label.colour, *label.ink, label.drop] for _, label in shown])

    def _astray(self, rng: Random, scene: int, frame: Array) -> Array | None:
        """Returns a frame that shows no tile, as the finder may wrongly propose. Returns None if its try shows one."""
        beside = frame[0] + (rng.uniform(-0.6, 0.6), rng.uniform(-0.5, 0.7)) @ frame[1:]
        below = frame[0] + (rng.normal(0, 0.12), rng.uniform(0.3, 0.62)) @ frame[1:]
        place = (beside, below, below, rng.uniform(0, SIDE, 2), rng.uniform(0, SIDE, 2))[rng.integers(5)]
        scale = rng.uniform(0.6, 1.15) if rng.random() < 0.7 else rng.uniform(0.2, 0.6)
        turn = rng.integers(4) if rng.random() < 0.6 else 0
        shape = QUARTERS[turn] * ([[0.6], [1.3]] if turn % 2 else 1) + rng.normal(0, 0.08, (2, 2))
        offsets = (self._numerals[scene] - place) @ np.linalg.inv(frame[1:])
        clear = scale < 0.4 or (np.abs(offsets) > (0.36, 0.28)).any(1).all()
        return np.vstack([place, scale * shape @ frame[1:]]) if clear else None

    def _crop(self, scene: int, frame: Array) -> Array:
        pixels = self._pixels[scene]
        steps = frame[1:] * (np.array(SPAN) / CROP)[:, None]
        while abs(steps[0, 0] * steps[1, 1] - steps[0, 1] * steps[1, 0]) > 4:
            pixels = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            frame, steps = frame / 2, steps / 2
        origin = frame[0] - 0.5 - (np.array(CROP) - 1) / 2 @ steps
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        warp = np.vstack([steps, origin]).T
        return cv2.warpAffine(pixels, warp, CROP, flags=flags, borderMode=cv2.BORDER_REPLICATE)

    def batch(self, rng: Random) -> tuple[Tensor, Tensor]:
        chosen = rng.integers(len(self._scenes), size=BATCH)
        truth, answers, scenes = self._frames[chosen], self._answers[chosen], self._scenes[chosen]
        turns = rng.choice(4, BATCH, p=TURNS)
        error = rng.choice((0.6, 1, 1, 2.2), (BATCH, 1, 1))
        angles = rng.normal(0, 0.07, (BATCH, 1, 1)) * QUARTERS[1]
        skews = rng.normal(0, 0.055, (BATCH, 2, 2)) + angles + rng.normal(0, 0.06, (BATCH, 1, 1)) * np.eye(2)
        shapes = np.where(turns[:, None, None] % 2, [[0.8], [1.25]], 1) * QUARTERS[turns]
        axes = (np.eye(2) + np.clip(error * skews, -0.38, 0.38)) @ shapes @ truth[:, 1:]
        middles = truth[:, :1] + np.clip(error * rng.normal(0, (0.05, 0.04), (BATCH, 1, 2)), -0.19, 0.19) @ truth[:, 1:]
        frames = np.concatenate([middles, axes], 1)
        for i in np.flatnonzero(rng.random(BATCH) < ASTRAY):
            frame = self._astray(rng, scenes[i], truth[i])
            if frame is not None:
                frames[i], answers[i, 0] = frame, NO_TILE
        # A 6 or a 9 is labelled as it appears in the crop. The turn then tells which it really is.
        mirrored = (turns == 2) & np.isin(answers[:, 0], (6, 9))
        answers[mirrored, 0] = 15 - answers[mirrored, 0]
        corrections = np.concatenate([truth[:, :1] - middles, truth[:, 1:] - axes], 1) @ np.linalg.inv(axes)
        geometry = np.hstack([corrections.reshape(BATCH, 6), answers[:, 5:]]) * FRAME_SCALE
        targets = np.hstack([answers[:, :2], turns[:, None], answers[:, 2:5], geometry]).astype(np.float32)

        crops = torch.from_numpy(np.stack([self._crop(s, f) for s, f in zip(scenes, frames, strict=True)])).float()
        crops *= torch.from_numpy(np.exp(rng.normal(0, 0.03, (BATCH, 1, 1, 3))).astype(np.float32))
        crops = crops / (crops.mean((1, 2, 3), keepdim=True) + 8) - 1
        return crops.permute(0, 3, 1, 2), torch.from_numpy(targets)

    @staticmethod
    def losses(outputs: Tensor, targets: Tensor) -> dict[str, Tensor]:
        faces, colours, turns, inks, frames = torch.split(outputs.flatten(1), list(READER_OUTPUTS), 1)
        face, colour, turn = targets[:, :3].long().unbind(1)
        tile = face != NO_TILE
        numbered, upright = tile & (face != JOKER), tile & (turn == 0)
        return {
            "face": 1.5 * functional.cross_entropy(faces, face, label_smoothing=0.01),
            "colour": functional.cross_entropy(colours[numbered], colour[numbered], label_smoothing=0.005),
            "turn": 0.7 * functional.cross_entropy(turns[tile], turn[tile]),
            "ink": 2 * functional.smooth_l1_loss(inks[numbered], targets[numbered, 3:6], beta=0.05),
            "frame": 2 * functional.smooth_l1_loss(frames[upright], targets[upright, 6:], beta=0.1),
        }
