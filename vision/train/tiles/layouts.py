"""Where the tiles lie. Distances are in tile widths, and the origin is at the middle of the picture."""

from dataclasses import dataclass

import numpy as np

from .paint import Array, Random, pick, rotation


@dataclass(frozen=True)
class Row:
    """Tiles that lie side by side, from left to right. `ledge` tells whether a rack's step is behind them."""

    centres: list[Array]
    angles: list[float]
    ledge: bool = False


def row(rng: Random, middle: Array, angle: float, length: int, mess: float) -> Row:
    steps = 1 + np.abs(rng.normal(0, 0.09 * mess, length)) + 0.015
    along = np.cumsum(steps) - steps.sum() / 2 - 0.5
    places = np.stack([along, rng.normal(0, 0.08 * mess, length)], 1) @ rotation(angle).T + middle
    # Now and then a careless player lays a tile the other way up.
    turns = rng.normal(0, 0.04 * mess, length) + np.pi * (rng.random(length) < 0.04 * (mess > 0.25))
    return Row(list(places), [float(angle + turn) for turn in turns])


def _apart(rng: Random, reach: float, aspect: float, lengths: tuple[int, ...], spread: float, mess: float) -> list[Row]:
    """Returns rows at random places, where none touches another. `spread` is how much their directions vary."""
    rows: list[Row] = []
    taken = np.empty((0, 2))
    clearance = float(np.hypot(1, aspect)) * (0.9 if lengths == (1,) else 1.05)
    for _ in range(int(reach * reach * rng.uniform(0.5, 3))):
        side = pick(rng, (0, 0, 0, 0, 1, 2, 2, 3)) if spread > 0.2 else 0
        angle = rng.normal(0, spread) + side * np.pi / 2
        new = row(rng, rng.uniform(-reach, reach, 2), angle, pick(rng, lengths), mess)
        if np.linalg.norm(taken[:, None] - np.array(new.centres), axis=2).min(initial=9) > clearance:
            rows.append(new)
            taken = np.vstack([taken, new.centres])
    return rows


def melds(rng: Random, reach: float, aspect: float, flat: bool) -> list[Row]:
    spread, mess = (0, 0) if flat else (pick(rng, (0.05, 0.12, 0.3, 2)), rng.uniform(0.1, 1.2))
    return _apart(rng, reach, aspect, (3, 3, 3, 3, 4, 4, 4, 5, 6, 8), spread, mess)


def loose(rng: Random, reach: float, aspect: float) -> list[Row]:
    return _apart(rng, reach, aspect, (1,), pick(rng, (0.2, 3, 3)), 0)


def lines(rng: Random, reach: float, pitch: float, mess: float, rack: bool) -> list[Row]:
    """Returns straight lines of tiles, `pitch` apart, from the back to the front. Each line is broken into rows."""
    count = int(rng.integers(2, 5 if rack else 7))
    half = min(reach, rng.uniform(3, 8))
    rows: list[Row] = []
    for line in range(count):
        x, y = -half + rng.uniform(0, 1.5), (line - (count - 1) / 2) * pitch
        first = True
        while x < half - 1:
            length = min(int(rng.integers(1, 10)), int(half - x) + 1)
            new = row(rng, np.array([x + length / 2, y]), 0, length, mess)
            rows.append(Row(new.centres, new.angles, rack and first))
            first = False
            x = new.centres[-1][0] + 0.5 + rng.uniform(0.6, 2)
    return rows
