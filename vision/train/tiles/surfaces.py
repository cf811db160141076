"""What lies behind the tiles: tables, cloths, and the clutter that must not be taken for a tile."""

import cv2
import numpy as np

from .designs import word
from .fonts import Fonts, glyphs
from .jokers import ORNAMENTS
from .paint import Array, Random, any_colour, fill, hsv, log_uniform, noise, paste, pick, rotation


def _plain(rng: Random, side: int) -> Array:
    pale = hsv(rng.uniform(20, 60), rng.uniform(0, 0.2), rng.uniform(0.6, 1))
    grain = rng.uniform(0, 0.07) * noise(rng, side, side, *[log_uniform(rng, 20, side)] * 2)
    picture: Array = pick(rng, (pale, any_colour(rng))) * (1 + grain[..., None])
    return picture


def wood(rng: Random, side: int) -> Array:
    rings = np.sin(noise(rng, side, side, rng.uniform(3, 12), rng.uniform(1, 3)) * rng.uniform(3, 20))
    grain = rng.uniform(0.02, 0.14) * rings + rng.uniform(0.02, 0.14) * noise(rng, side, side, side / 2.5, 9)
    knots = np.clip(noise(rng, side, side, 30, 12) - rng.uniform(1.6, 3.2), 0, 0.6)
    colour = hsv(rng.uniform(12, 42), rng.uniform(0.08, 0.8), rng.uniform(0.22, 0.92))
    for _ in range(rng.integers(0, 4)):
        x, y = (np.arange(side, dtype=np.float32) - np.float32(rng.uniform(0, side)) for _ in range(2))
        radius = np.hypot(x[None] / rng.uniform(1, 2), y[:, None]) / rng.uniform(4, 22) + rings * 0.15
        knots += np.exp(-radius * radius / 3) * (rng.uniform(0.1, 0.5) + 0.25 * np.sin(radius * rng.uniform(2, 9)))
    picture: Array = colour * np.maximum(1 + grain - knots, 0.1)[..., None]
    picture[:: int(rng.integers(60, 900))] *= 0.5
    return picture


def _marble(rng: Random, side: int) -> Array:
    field = sum(noise(rng, side, side, bumps, bumps) * 3 / bumps for bumps in (3, 8, 22, 70))
    picture = _plain(rng, side)
    fill(picture, np.exp(-np.abs(field) * rng.uniform(2, 20)) * np.float32(rng.uniform(0.3, 1)), any_colour(rng))
    return picture


def _cloth(rng: Random, side: int) -> Array:
    """Returns stripes, checks, dots or a weave."""
    y, x = np.indices((side, side), np.float32) * np.float32(2 * np.pi / log_uniform(rng, 4, 90))
    ripple = noise(rng, side, side, 5, 5) * np.float32(rng.uniform(0, 0.8))
    across, down = np.sin(x + ripple), np.sin(y * np.float32(rng.uniform(0.6, 1.1)) - ripple)
    cut, sharp = np.float32(rng.uniform(-0.3, 0.8)), np.float32(rng.uniform(1, 8))
    stripes = [np.clip((wave - cut) * sharp, 0, 1) for wave in (across, down, across * down)]
    picture = _plain(rng, side)
    fill(picture, pick(rng, (*stripes, (stripes[0] + stripes[1]) / 2, stripes[0] * stripes[1])), any_colour(rng))
    return picture


def _printed(rng: Random, side: int) -> Array:
    """Returns overlapping blobs, rings and strokes, as on a patterned cloth or the lid of a box."""
    picture = (np.clip(_plain(rng, side), 0, 1) * 255).astype(np.uint8)
    palette = [(any_colour(rng) * 255).tolist() for _ in range(rng.integers(2, 8))]
    for _ in range(int(log_uniform(rng, 20, 400))):
        x, y = rng.integers(side, size=2).tolist()
        a, b = (int(log_uniform(rng, 2, 45)) for _ in range(2))
        line = pick(rng, (-1, -1, 1, 2, 4))
        if rng.random() < 0.75:
            end = pick(rng, (360, 360, 200))
            cv2.ellipse(picture, (x, y), (a, b), rng.uniform(0, 360), 0, end, pick(rng, palette), line, cv2.LINE_AA)
        else:
            cv2.rectangle(picture, (x, y), (x + a * 2, y + b * 2), pick(rng, palette), line)
    return picture.astype(np.float32) / 255


def surface(rng: Random, side: int) -> Array:
    """Returns a square picture of a random surface, at a random angle."""
    picture = pick(rng, (_plain, _plain, wood, wood, wood, _marble, _cloth, _cloth, _printed))(rng, side)
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(0, 360) * (rng.random() < 0.7), 1)
    return cv2.warpAffine(picture.astype(np.float32), turn, (side, side), borderMode=cv2.BORDER_REFLECT)


def _box(centre: Array, across: float, down: float, angle: float) -> Array:
    corners: Array = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (across / 2, down / 2) @ rotation(angle).T
    return np.asarray(corners + centre)


def clutter(rng: Random, fonts: Fonts, canvas: Array, tile_width: float, upright: bool) -> list[Array]:
    """Draws boxes, paper, words, numbers and ornaments. Returns the middle of each thing that is written."""
    side = canvas.shape[0]
    written = []
    for _ in range(rng.integers(0, 3)):
        size = rng.uniform(0.15, 0.6, 2) * side
        corners = _box(rng.uniform(0, side, 2), size[0], size[1], 0 if upright else rng.uniform(0, 7))
        paste(canvas, surface(rng, 128), np.ones((128, 128), np.float32), corners)
    for _ in range(rng.integers(0, 12)):
        kind = rng.random()
        if kind < 0.2:
            mask = glyphs(fonts.symbols, pick(rng, ORNAMENTS))
        else:
            mask = glyphs(fonts.choose(rng), word(rng) if kind < 0.7 else str(int(log_uniform(rng, 1, 3000))), 1)
        down = tile_width * log_uniform(rng, 0.2, 1.2)
        across = down * mask.shape[1] / mask.shape[0]
        small = cv2.resize(mask, (int(across) + 2, int(down) + 2), interpolation=cv2.INTER_AREA)
        centre = rng.uniform(0, side, 2)
        paste(canvas, any_colour(rng), small, _box(centre, across, down, 0 if upright else rng.uniform(0, 7)))
        written.append(centre)
    return written
