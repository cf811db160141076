"""Renders a whole scene from a seed, with a label for each tile in it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from . import layouts
from .camera import View, photograph
from .designs import JOKER, NO_TILE, Design
from .fonts import Fonts
from .paint import Array, Random, any_colour, hsv, log_uniform, paste, pick, rotation
from .surfaces import clutter, surface

FACES = (*range(1, 14), *range(1, 14), JOKER)
SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])


@dataclass(frozen=True)
class Label:
    """One tile, or with the face `NO_TILE`, a decoy that looks a little like one.

    `frame` has three rows: the middle of the numeral, the vector across the tile, and the vector down it, all in
    pixels. The tile's own middle is `drop` times the last vector from the numeral's. `ink` is the true RGB colour of
    the numeral, and `row` numbers the row of tiles.
    """

    face: int
    colour: int
    ink: Array
    frame: Array
    drop: float
    row: int


@dataclass(frozen=True)
class Scene:
    pixels: Array
    labels: list[Label]


def _rows(rng: Random, design: Design, reach: float, flat: bool) -> list[layouts.Row]:
    kind = rng.random()
    if kind < 0.04:
        return []
    if kind < 0.42:
        return layouts.melds(rng, reach, design.aspect, flat)
    if kind < 0.58 and not flat:
        return layouts.loose(rng, reach, design.aspect)
    if kind < 0.72:
        mess = 0 if flat else rng.uniform(0, 0.7)
        return layouts.lines(rng, reach, design.aspect * rng.uniform(1.03, 1.4), mess, rack=False)
    # On a rack, a row may hide the row behind it as far up as the foot of its numerals.
    closest = design.level + design.size * 0.46
    pitch = design.aspect * rng.uniform(closest, pick(rng, (closest + 0.15, 1.3)))
    return layouts.lines(rng, reach, pitch, 0 if flat else rng.uniform(0, 0.25), rack=True)


def _random_tiles(rng: Random, design: Design, faces: tuple[int, ...]) -> Iterator[tuple[int, int]]:
    """Yields faces that follow no rule, so that a network cannot guess a tile from its neighbours."""
    run = pick(rng, design.colours) if rng.random() < 0.4 else None
    while True:
        yield pick(rng, faces), pick(rng, design.colours) if run is None else run


class Painter:
    """Draws tiles on a canvas, and keeps their labels."""

    def __init__(self, rng: Random, design: Design, view: View, canvas: Array, flat: bool) -> None:
        self._rng, self._design, self._view, self._canvas = rng, design, view, canvas
        self._thickness = view.side * rng.uniform(0.1, 0.15 if flat else 0.35)
        self._shadow = self._thickness + rng.normal(0, design.width / 22, 2)
        self._softness = design.width * rng.uniform(0.015, 0.07)
        self._shade = design.outline * np.float32(rng.uniform(0.1, 0.7))
        self._edge = design.plastic * np.float32(rng.uniform(0.55, 0.95))
        wood = hsv(rng.uniform(15, 40), rng.uniform(0.25, 0.7), rng.uniform(0.3, 0.95))
        self._rack = pick(rng, (wood, any_colour(rng), hsv(220, rng.uniform(0, 0.5), rng.uniform(0.04, 0.2))))
        self.labels: list[Label] = []

    def _ledge(self, row: layouts.Row) -> None:
        x, y = row.centres[0]
        top = y - self._design.aspect * self._rng.uniform(0.1, 0.4)
        bottom, half = y + self._design.aspect * 0.85, abs(x) + self._rng.uniform(0.8, 2)
        ridges = self._rack * self._rng.uniform(0.7, 1.2, (8, 1, 1)).astype(np.float32).repeat(8, 0).repeat(64, 1)
        corners = self._view(np.array([[-half, top], [half, top], [half, bottom], [-half, bottom]]))
        paste(self._canvas, ridges, np.ones((64, 64), np.float32), corners)

    def draw(self, row: layouts.Row, number: int, tiles: Iterator[tuple[int, int]]) -> None:
        """Draws a row with the next faces and colours of `tiles`."""
        design = self._design
        if row.ledge:
            self._ledge(row)
        axes = [rotation(angle).T * [[1], [design.aspect]] for angle in row.angles]
        outlines = [self._view(centre + SQUARE @ axis) for centre, axis in zip(row.centres, axes, strict=True)]
        for corners in outlines:
            paste(self._canvas, np.zeros(3, np.float32), self._shade, corners + self._shadow, self._softness)
        for corners in outlines:
            paste(self._canvas, self._edge, design.outline, corners + self._thickness)
        for centre, axis, corners in zip(row.centres, axes, outlines, strict=True):
            face, colour = next(tiles)
            paste(self._canvas, design.draw(face, colour), design.outline, corners)
            drop = 0.5 - design.level
            cross = np.array([[0, 0], [-0.5, 0], [0.5, 0], [0, -0.5], [0, 0.5]]) - (0, drop)
            middle, left, right, top, bottom = self._view(centre + cross @ axis)
            frame = np.array([middle, right - left, bottom - top])
            self.labels.append(Label(face, colour, design.inks[colour], frame, drop, number))


def render(seed: int, fonts: Fonts, side: int, tile_widths: tuple[float, float], framed: bool = False) -> Scene:
    """Returns a square picture, in which a tile at the middle has a width within `tile_widths`.

    A `framed` picture is taken with care: it has only rows that are wholly in view, and no tile lies face down.
    """
    rng = np.random.default_rng(seed)
    flat = rng.random() < 0.08
    tile_width = log_uniform(rng, *tile_widths)
    design = Design(rng, fonts, round(tile_width * 1.35), flat)
    canvas = surface(rng, side)
    written = clutter(rng, fonts, canvas, tile_width, flat) if rng.random() < 0.55 else []
    view = View(rng, side, tile_width, flat)
    painter = Painter(rng, design, view, canvas, flat)
    for number, row in enumerate(_rows(rng, design, side / tile_width / 2, flat)):
        if not framed or np.abs(view(np.array(row.centres)) - side / 2).max() < side / 2 - tile_width:
            painter.draw(row, number, _random_tiles(rng, design, FACES if framed else (*FACES, JOKER, JOKER, NO_TILE)))
    for centre in written:
        if all(np.linalg.norm(label.frame[0] - centre) > tile_width for label in painter.labels):
            axes = rotation(rng.uniform(0, 7)) * [[tile_width], [tile_width * design.aspect]]
            painter.labels.append(Label(NO_TILE, 0, np.zeros(3), np.vstack([centre, axes]), 0, -1))
    return Scene(photograph(rng, canvas, tile_width, flat), painter.labels)
