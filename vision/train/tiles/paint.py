"""Drawing helpers. A picture is an array of RGB floats from 0 to 1, and a mask is an array of opacities."""

import colorsys
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]
type Random = np.random.Generator


def pick[T](rng: Random, choices: Sequence[T]) -> T:
    return choices[int(rng.integers(len(choices)))]


def log_uniform(rng: Random, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def hsv(degrees: float, saturation: float, value: float) -> Array:
    return np.array(colorsys.hsv_to_rgb(degrees / 360 % 1, saturation, value), np.float32)


def any_colour(rng: Random) -> Array:
    return hsv(rng.uniform(0, 360), rng.random() ** 1.5, rng.uniform(0.05, 1))


def noise(rng: Random, height: int, width: int, rows: float, columns: float) -> Array:
    """Returns smooth noise with a deviation of about 1, which has about `rows` by `columns` bumps."""
    coarse = rng.standard_normal((int(rows) + 2, int(columns) + 2), np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def blur(picture: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(picture, (0, 0), sigma)


def shifted(mask: Array, dx: float, dy: float) -> Array:
    return cv2.warpAffine(mask, np.array([[1, 0, dx], [0, 1, dy]], np.float32), mask.shape[1::-1])


def rotation(angle: float) -> Array:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def fill(picture: Array, mask: Array, colour: Array) -> None:
    """Paints one colour, or another picture, through a mask."""
    picture += mask[..., None] * (colour - picture)


def stamp(mask: Array, height: int, width: int, x: float, y: float, across: float, down: float) -> Array:
    """Returns a mask of `height` by `width` that holds `mask`, resized to `across` by `down` and centred on x, y."""
    w, h = max(1, round(across)), max(1, round(down))
    small = cv2.resize(mask, (w, h), interpolation=cv2.INTER_AREA)
    return cv2.warpAffine(small, np.array([[1, 0, x - w / 2], [0, 1, y - h / 2]], np.float32), (width, height))


def rounded_box(height: int, width: int, inset: float, radius: float) -> Array:
    """Returns each pixel's distance inside a rounded rectangle. It is negative outside."""
    y = np.abs(np.arange(height, dtype=np.float32) + 0.5 - height / 2)[:, None] - (height / 2 - inset - radius)
    x = np.abs(np.arange(width, dtype=np.float32) + 0.5 - width / 2)[None, :] - (width / 2 - inset - radius)
    inside: Array = radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)
    return inside.astype(np.float32)


def paste(canvas: Array, picture: Array, mask: Array, corners: Array, softness: float = 0) -> None:
    """Draws `picture` in perspective, with its corners at `corners`, clockwise from its top left.

    `picture` may also be one colour. `softness` blurs the mask by so many pixels, which makes a shadow.
    """
    margin = 1 + 2.5 * softness
    low = np.maximum(np.floor(corners.min(0) - margin), 0).astype(int)
    high = np.minimum(np.ceil(corners.max(0) + margin), canvas.shape[1::-1]).astype(int)
    if (high - low).min() < 1:
        return
    height, width = mask.shape
    source = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32) - 0.5
    warp = cv2.getPerspectiveTransform(source, (corners - low - 0.5).astype(np.float32))
    size = (int(high[0] - low[0]), int(high[1] - low[1]))
    opacity = cv2.warpPerspective(mask, warp, size)
    if picture.ndim == 3:
        picture = cv2.warpPerspective(picture, warp, size, borderMode=cv2.BORDER_REPLICATE)
    fill(canvas[low[1] : high[1], low[0] : high[0]], blur(opacity, softness) if softness else opacity, picture)
