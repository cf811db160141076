"""Draws a game as text, or as an image in which each colour has a shape of its own."""

import functools
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

SIDE = 32
_X, _Y = np.meshgrid(np.linspace(-1, 1, SIDE), np.linspace(-1, 1, SIDE))
_ROUND, _SQUARE, _DIAMOND = np.hypot(_X, _Y), np.maximum(abs(_X), abs(_Y)), abs(_X) + abs(_Y)
_WHITE, _BLACK = (255, 255, 255), (15, 15, 20)

_PIECES = [
    ((241, 237, 226), _ROUND < 0.72),
    ((130, 136, 146), _SQUARE < 0.62),
    ((226, 62, 62), _DIAMOND < 0.85),
    ((60, 184, 96), (_Y < 0.62) & (_Y > 2 * abs(_X) - 0.8)),
    ((66, 133, 244), (_DIAMOND < 0.95) & (abs(_X) < 0.62) & (abs(_Y) < 0.78)),
    ((250, 160, 40), (_Y > -0.62) & (_Y < 0.8 - 2 * abs(_X))),
    ((170, 96, 220), (_SQUARE < 0.75) & (np.minimum(abs(_X), abs(_Y)) < 0.32)),
    ((40, 200, 210), (_ROUND < 0.75) & (_ROUND > 0.3)),
    ((245, 130, 190), (_ROUND < 0.85) & (abs(abs(_X) - abs(_Y)) < 0.4)),
]
# The overlays for each value of the observation's plane of kinds: two stripes, bomb, colour bomb, flyer and item.
_KINDS = {
    1: [(_BLACK, (abs(_Y) < 0.12) & (abs(_X) < 0.8))],
    2: [(_BLACK, (abs(_X) < 0.12) & (abs(_Y) < 0.8))],
    3: [(_BLACK, _ROUND < 0.36), (_WHITE, _ROUND < 0.14)],
    4: [(colour, _ROUND < 0.8 - 0.17 * ring) for ring, (colour, _) in enumerate(_PIECES[2:6])],
    5: [(_WHITE, (_Y > 1.6 * abs(_X) - 0.75) & (_Y < 0.8 * abs(_X) + 0.05))],
    6: [((255, 215, 0), _DIAMOND < 0.9), (_BLACK, _DIAMOND < 0.55), ((255, 215, 0), _DIAMOND < 0.3)],
}
_BLOCKERS = {
    1: ((200, 205, 215), (abs(abs(_X) - abs(_Y)) < 0.1) | (_SQUARE > 0.86)),
    2: ((70, 110, 40), (_SQUARE < 0.9) & (np.sin(9 * _X) * np.sin(9 * _Y) < 0.55)),
}
_OTHER_BLOCKER = (_WHITE, _SQUARE > 0.7)


@functools.cache
def _cell(colour: int, kind: int, blocker: int, crate: int, jelly: int, ground: int) -> NDArray[np.uint8]:
    image = np.full((SIDE, SIDE, 3), _BLACK, np.uint8)
    if ground:
        image[:] = _BLACK if ground == 1 else (95, 95, 100)
        return image
    image[_SQUARE < 0.96] = (42 + 22 * min(jelly, 4), 48, 58 + 34 * min(jelly, 4))
    layers = [_PIECES[colour - 1]] if colour else []
    layers += _KINDS.get(kind, [])
    layers += [_BLOCKERS.get(blocker, _OTHER_BLOCKER)] if blocker else []
    if crate:
        planks = np.floor((_Y + 0.8) / 1.6 * (2 * crate + 1)) % 2 == 1
        layers += [((192, 138, 77), _SQUARE < 0.86), ((107, 67, 32), planks & (_SQUARE < 0.7))]
    for paint, where in layers:
        image[where] = paint
    return image


def draw(planes: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Draw the board planes of an observation as an RGB image, of shape (height, width, 3)."""
    return np.vstack([np.hstack([_cell(*cell) for cell in row]) for row in planes.transpose(1, 2, 0).tolist()])


def write(board: str, jelly: str, left: Mapping[str, int], score: int, moves_left: int) -> str:
    """Draw a game as text: the board with any jelly beside it, and then the goals, the score and the moves left."""
    width = max(map(len, board.split()))
    rows = [" ".join(cell.ljust(width) for cell in row.split()) for row in board.splitlines()]
    if set(jelly.split()) != {"."}:
        rows = [f"{row}   {layers}" for row, layers in zip(rows, jelly.splitlines())]
    goals = [f"{goal}: {count} to go" if count else f"{goal}: done" for goal, count in left.items()]
    return "".join(f"{line.rstrip()}\n" for line in [*rows, *goals, f"score {score}, moves left {moves_left}"])
