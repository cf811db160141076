"""A camera's view of the table, and what its light, lens and sensor do to the picture."""

import cv2
import numpy as np

from .paint import Array, Random, blur, log_uniform, noise, pick, rotation


class View:
    """Maps points on the table, in tile widths, to pixels. `flat` gives a screenshot, which has no perspective."""

    def __init__(self, rng: Random, side: int, tile_width: float, flat: bool) -> None:
        tilt = 0 if flat else np.radians(pick(rng, (15, 15, 35, 35, 52, 66)) * rng.random() ** 0.6)
        towards = rng.normal(0, 0.4) if rng.random() < 0.6 else rng.uniform(0, 2 * np.pi)
        roll = pick(rng, (0, 0, 0, 1, 2, 3)) * np.pi / 2 + (0 if flat else rng.normal(0, pick(rng, (0.08, 0.3, 2))))
        self._turn, self._back = rotation(towards), rotation(roll - towards)
        self._squash = np.cos(tilt)
        self._recede = np.sin(tilt) * tile_width / (side * rng.uniform(1.4, 3.2))
        self._scale = tile_width
        self._middle = side / 2 + rng.normal(0, side / 16, 2)
        # The direction in which a tile's thickness shows.
        self.side: Array = self._back @ np.array([0, np.sin(tilt) * tile_width]) + rng.normal(0, tile_width / 12, 2)

    def __call__(self, points: Array) -> Array:
        turned = points @ self._turn.T
        depth = np.maximum(1 - turned[:, 1:] * self._recede, 0.3)
        pixels: Array = (turned * (1, self._squash) / depth * self._scale) @ self._back.T + self._middle
        return pixels


def _light(rng: Random, picture: Array) -> Array:
    side = picture.shape[0]
    light = np.exp(noise(rng, 56, 56, 1, 1) * rng.uniform(0, 0.25))[..., None] * np.ones(3)
    if rng.random() < 0.35:
        shadow = blur((noise(rng, 56, 56, 1, 1) > 0.3).astype(np.float32), rng.uniform(0.3, 4))
        light *= 1 - shadow[..., None] * rng.uniform(0.15, 0.55) * np.array([1, 0.97, rng.uniform(0.8, 1.05)])
    warmth, tint = rng.normal(0.02, 0.11), rng.normal(0, 0.025)
    light *= np.exp([warmth, tint, -warmth * 1.2]) * min(rng.uniform(0.45, 1.25), rng.uniform(0.7, 1.3))
    lit: Array = picture * cv2.resize(light.astype(np.float32), (side, side))
    return lit + np.float32(rng.uniform(0, 0.12) * (rng.random() < 0.3))


def _lens(rng: Random, picture: Array, tile_width: float) -> Array:
    kind = rng.random()
    if kind < 0.12:
        streak = np.zeros((9, 9), np.float32)
        streak[4] = np.abs(np.arange(9) - 4) <= tile_width * rng.uniform(0.02, 0.06)
        turned = cv2.warpAffine(streak, cv2.getRotationMatrix2D((4, 4), rng.uniform(0, 180), 1), (9, 9))
        return cv2.filter2D(picture, -1, turned / turned.sum())
    soft = blur(picture, tile_width * log_uniform(rng, 0.007, 0.04))
    return soft if kind < 0.7 else picture + (picture - soft) * np.float32(rng.uniform(0, 1))


def photograph(rng: Random, picture: Array, tile_width: float, flat: bool) -> Array:
    """Returns the picture as a phone would save it, in bytes from 0 to 255."""
    if not flat:
        picture = _lens(rng, _light(rng, picture), tile_width)
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)[..., None]
        grain = rng.standard_normal(grey.shape, np.float32) * np.float32(log_uniform(rng, 0.002, 0.03))
        picture = grey + grain + (picture - grey) * np.float32(rng.uniform(0.7, 1.25))
        picture = np.maximum(picture, 0) ** np.float32(rng.uniform(0.8, 1.3))
    pixels = cv2.cvtColor((np.clip(picture, 0, 1) * 255).astype(np.uint8), cv2.COLOR_RGB2BGR)
    _, saved = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(45, 98))])
    return np.asarray(cv2.imdecode(saved, cv2.IMREAD_COLOR_RGB))
