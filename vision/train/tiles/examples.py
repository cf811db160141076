"""Renders the photographs in examples/photos, which the manual and the tests use."""

from pathlib import Path

import cv2
import numpy as np

from . import layouts
from .camera import View, photograph
from .designs import JOKER, LETTERS, Design
from .fonts import Fonts
from .paint import Array
from .scenes import Painter
from .surfaces import wood

SIDE = 1200
# Each picture has the seed of its tiles' design, the seed of its camera, its height, and its lines of rows.
EXAMPLES = {
    "table": (
        78,
        548,
        900,
        [
            "r3 r4 r5 r6 r7 | k10 r10 o10 | o4 o5 o6",
            "b11 b12 b13 | k1 b1 r1 o1 | k5 k6 J k8 k9",
            "b2 b3 b4 b5 b6 | r12 k12 o12 | o7 o8 o9",
            "k13 r13 o13 | b8 r8 k8 | r9 r10 r11",
            "k2 k3 k4 | b9 k9 o9 r9",
        ],
    ),
    "rack": (78, 1170, 640, ["r2 b7 k7 b10", "o13 k11 | o2 b4"]),
    "okey": (224, 1240, 640, ["k6 J k7 k8 | r12 r13 o2", "b1 b2 b3 b5 | o9 b9 r9 k11"]),
}


def _tile(name: str) -> tuple[int, int]:
    return (JOKER, 0) if name == "J" else (int(name[1:]), LETTERS.index(name[0]))


def _render(fonts: Fonts, design_seed: int, seed: int, lines: list[str]) -> Array:
    rack = len(lines) == 2
    melds = [[meld.split() for meld in line.split("|")] for line in lines]
    lengths = [sum(len(meld) + 1.2 for meld in line) for line in melds]
    tile_width = SIDE / (max(lengths) + 3.5)
    design = Design(np.random.default_rng(design_seed), fonts, round(tile_width * 1.35), flat=False)
    rng = np.random.default_rng(seed)
    canvas = wood(np.random.default_rng(design_seed), SIDE).astype(np.float32)
    painter = Painter(rng, design, View(rng, SIDE, tile_width, flat=False), canvas, flat=False)
    for i, line in enumerate(melds):
        x, y = -lengths[i] / 2, (i - (len(lines) - 1) / 2) * design.aspect * (1.1 if rack else 1.55)
        for meld in line:
            middle = np.array([x + len(meld) / 2 + 0.6, y])
            row = layouts.row(rng, middle, 0 if rack else rng.normal(0, 0.04), len(meld), 0.24)
            painter.draw(layouts.Row(row.centres, row.angles, rack and meld is line[0]), i, map(_tile, meld))
            x += len(meld) + 1.2
    return photograph(rng, canvas, tile_width, flat=False)


def write(fonts: Fonts, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (design_seed, seed, height, lines) in EXAMPLES.items():
        pixels = _render(fonts, design_seed, seed, lines)[(SIDE - height) // 2 : (SIDE + height) // 2]
        cv2.imwrite(str(folder / f"{name}.jpg"), pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 75])
