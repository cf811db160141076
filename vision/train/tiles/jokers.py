"""The pictures on jokers: faces, jesters, stars and ornaments."""

import cv2
import numpy as np

from .fonts import Fonts, glyphs
from .paint import Array, Random, pick

FACES = "☺☻🌝🌞🌚🌛🌜😀😁😃😄😉😊😎😏😜😺🤡🤠👹👺🎭🎅🙂😇😈🐵🐯🦁👲👳👸"
ORNAMENTS = "★☆✪✯✶✹❂✿❀❁❃❋✤✥♣♧☘🍀🌟🌸🌼👑♛♚♔☀☼⚜🃏🎩🐘🦅🐎⚓🏵❄☯◎◉❖"
SIDE = 128


def _face(rng: Random) -> Array:
    """Returns a round face, with a random choice of brows, nose, cheeks, rays and hat."""
    mask = np.zeros((SIDE * 2, SIDE * 2), np.uint8)
    line = int(rng.integers(3, 8))

    def arc(x: float, y: float, across: float, down: float, start: int = 0, end: int = 360, width: int = line) -> None:
        centre = (int(SIDE + x), int(SIDE + y))
        cv2.ellipse(mask, centre, (int(across), int(down)), 0, start, end, (255,), width, cv2.LINE_AA)

    if rng.random() < 0.9:
        arc(0, 0, 60, rng.uniform(56, 68), width=line + int(rng.integers(3)))
    apart, level, eye = rng.uniform(18, 27), rng.uniform(-20, -8), rng.uniform(5, 14)
    brows, cheeks, open_eyes = rng.random(3) < (0.7, 0.5, 0.5)
    for x in (-apart, apart):
        arc(x, level, eye, eye * 0.55, width=line - 1 if open_eyes else -1)
        arc(x, level, 4, 4, width=-1)
        if brows:
            arc(x, level - 7, eye + 5, 12, 200, 340)
        if cheeks:
            arc(x * 1.5, 20, 8, 7, 180, 360)
    if rng.random() < 0.75:
        arc(0, 8, rng.uniform(5, 12), rng.uniform(4, 10), 0, pick(rng, (180, 360)))
    mouth = rng.uniform(18, 36)
    arc(0, 22, mouth, rng.uniform(8, 22), 0, 180, pick(rng, (line, line, -1)))
    if rng.random() < 0.5:
        arc(0, 24, mouth * 0.7, rng.uniform(2, 22), 0, 180)
    crown = rng.random()
    if crown < 0.35:
        for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False) if crown < 0.15 else (-2.4, -1.57, -0.74):
            points = [(60, angle - 0.3), (85 if crown < 0.15 else 110, angle), (60, angle + 0.3)]
            spike = np.array([[SIDE + r * np.cos(a), SIDE + r * np.sin(a)] for r, a in points], np.int32)
            cv2.fillPoly(mask, [spike], (255,), cv2.LINE_AA)
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width].astype(np.float32) / 255


def joker(rng: Random, fonts: Fonts) -> Array:
    """Returns the mask of a joker's picture."""
    kind = rng.random()
    if kind < 0.45:
        return _face(rng)
    if kind < 0.93:
        return glyphs(fonts.symbols, pick(rng, FACES if kind < 0.68 else ORNAMENTS), int(rng.integers(2)))
    return glyphs(fonts.choose(rng), pick(rng, ("J", "J", "JOKER", "OKEY")), int(rng.integers(3)))
