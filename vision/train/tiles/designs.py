"""Invents a maker's set of tiles: their shape, material, numerals, inks and decoration."""

import string

import cv2
import numpy as np

from .fonts import Fonts, glyphs
from .jokers import joker
from .paint import Array, Random, any_colour, blur, fill, hsv, noise, pick, rounded_box, shifted, stamp

# A tile's face is one of these, or its number from 1 to 13.
NO_TILE = 0
JOKER = 14

BLACK, BLUE, RED, ORANGE, GREEN = range(5)
LETTERS = "kbrog"
MARKS = "♥♥♥♠♦♣●●●○◉★★☆■▲✿•☾"


def word(rng: Random) -> str:
    letters = "".join(pick(rng, string.ascii_lowercase) for _ in range(rng.integers(4, 10)))
    return pick(rng, (letters.title(), letters.upper(), "Rummy", "OKEY"))


def _inks(rng: Random) -> list[Array]:
    """Returns one shade of each ink. The orange is always yellower than the red."""
    u = rng.uniform
    red = u(-18, 9) if rng.random() < 0.9 else u(-32, -18)
    navy = rng.random() < 0.25
    return [
        hsv(u(0, 360), u(0, 0.25), u(0.03, 0.25)),
        hsv(u(212, 245), u(0.62, 0.95), u(0.34, 0.58)) if navy else hsv(u(186, 230), u(0.45, 1), u(0.5, 0.95)),
        hsv(red, u(0.68, 1), u(0.52, 0.98)),
        hsv(u(max(19, red + 19), 54), u(0.65, 1), u(0.72, 1)),
        hsv(u(100, 165), u(0.55, 1), u(0.3, 0.72)),
    ]


def _plastic(rng: Random) -> Array:
    u = rng.uniform
    white = hsv(u(0, 360), u(0, 0.05), u(0.85, 1))
    ivory = hsv(u(35, 58), u(0.06, 0.26), u(0.85, 1))
    yellow = hsv(u(42, 66), u(0.22, 0.45), u(0.85, 1))
    wood = hsv(u(26, 42), u(0.2, 0.42), u(0.8, 0.97))
    return pick(rng, (white, white, white, ivory, ivory, ivory, ivory, yellow, wood))


class Design:
    """One set of tiles, drawn `width` pixels wide. `flat` is for an app's tiles, which have no wear or glare."""

    def __init__(self, rng: Random, fonts: Fonts, width: int, flat: bool) -> None:
        self._rng, self._fonts, self._flat = rng, fonts, flat
        self.aspect = rng.uniform(1.2, 1.58)
        self.width, self.height = width, round(width * self.aspect)
        self.plastic = _plastic(rng)
        self.inks = _inks(rng)
        usual, green_for_orange, green_for_blue = [BLUE, ORANGE], [BLUE, GREEN], [ORANGE, GREEN]
        self.colours = [BLACK, RED, *pick(rng, [usual] * 6 + [green_for_orange, green_for_blue])]
        # The numeral's height, and the depth of its centre, as shares of the tile's height.
        self.size = rng.uniform(0.24, 0.42) if rng.random() < 0.68 else rng.uniform(0.42, 0.64)
        highest = self.size / 2 + 0.07
        self.level = rng.uniform(highest, max(0.38, highest + 0.08)) if rng.random() < 0.9 else rng.uniform(0.42, 0.5)
        self._font = fonts.choose(rng)
        self._stroke = int(rng.integers(2)) + (2 if glyphs(self._font, "8").mean() < 0.45 else 0) * int(rng.integers(2))
        self._plain_one = rng.random() < 0.1
        self._stretch = rng.uniform(0.72, 1.15)
        self._widest = rng.uniform(0.66, 0.92)
        self._spacing = int(rng.integers(0, 10))
        self._underline = pick(rng, ("", "", "", "", "bar", "dot")) if self.level < 0.44 else pick(rng, ("bar", "dot"))
        self._light = rng.normal(0, width / 55, 2)
        self._engraving = rng.uniform(0, 0.7) * (rng.random() < 0.6)
        self._wear = rng.uniform(0, 0.3) * (rng.random() < 0.4 and not flat)
        self._sheen = rng.uniform(0, 0.3) * (rng.random() < 0.4 and not flat)
        self._outlined = rng.random() < 0.06
        self._radius = rng.uniform(0.02, 0.17) * width
        self._inside = rounded_box(self.height, width, 0.3, self._radius)
        self.outline = np.clip(self._inside + 0.5, 0, 1)
        self._mark = np.zeros_like(self.outline)
        self._blank = self._material()
        self._decorate()
        # A few sets repeat the numeral at the foot, small and upside down, as playing cards do.
        self._repeats = rng.random() < 0.06 and self.level + self.size / 2 < 0.6 and not self._mark.any()
        self._masks: dict[int, Array] = {}

    def _stamp(self, mask: Array, level: float, across: float, down: float) -> Array:
        return stamp(mask, self.height, self.width, self.width / 2, level * self.height, across, down)

    def _relief(self, heights: Array, strength: float) -> Array:
        """Returns the factor by which the light brightens or darkens a raised shape."""
        shading: Array = 1 + strength * (heights - shifted(heights, *self._light))
        return shading[..., None]

    def _material(self) -> Array:
        rng = self._rng
        bevel = np.clip(self._inside / (self.width * rng.uniform(0.02, 0.08)), 0, 1)
        blank = self.plastic * (1 - rng.uniform(0.03, 0.4) * (1 - bevel))[..., None]
        blank *= self._relief(bevel, rng.uniform(0, 0.25))
        if rng.random() < 0.2:
            blank *= 1 + rng.uniform(0.01, 0.06) * noise(rng, self.height, self.width, 2, 25)[..., None]
        if rng.random() < 0.25:
            ring = rounded_box(self.height, self.width, self.width * rng.uniform(0.04, 0.1), self._radius)
            blank *= self._relief(np.clip(ring, 0, 1), rng.uniform(-0.25, 0.25))
        if rng.random() < 0.06:
            ring = rounded_box(self.height, self.width, self.width * rng.uniform(0.01, 0.08), self._radius)
            fill(blank, np.clip(1.2 - np.abs(ring), 0, 1), any_colour(rng))
        return np.asarray(blank, np.float32)

    def _hollow(self, level: float, radius: float) -> None:
        """Presses a round dish into the tile."""
        y = (np.arange(self.height, dtype=np.float32)[:, None] - level * self.height) / radius
        x = (np.arange(self.width, dtype=np.float32)[None, :] - self.width / 2) / radius
        dish = np.clip((1 - np.hypot(x, y)) * radius, 0, 1)
        slope = self._rng.normal(0, 0.07, 2)
        self._blank *= (1 + dish * (slope[0] * x + slope[1] * y - self._rng.uniform(0, 0.07)))[..., None]
        self._blank *= self._relief(dish, self._rng.uniform(-0.15, 0))

    def _decorate(self) -> None:
        """Adds what makers put round and under the numeral: a dish, a ring, a suit mark or a logo."""
        rng = self._rng
        room = 1 - self.level - self.size / 2
        below = 1 - room * rng.uniform(0.4, 0.58)
        kind = rng.random()
        if rng.random() < 0.4 and self.size < 0.45:
            self._hollow(self.level + rng.uniform(0, 0.08), self.width * rng.uniform(0.38, 0.47))
        if rng.random() < 0.05 and self.size < 0.36:
            ring = glyphs(self._fonts.symbols, "○", int(rng.integers(2)))
            self._mark = self._stamp(ring, self.level, self.width * 0.92, self.width * 0.92)
        elif kind < 0.42 and room > 0.22:
            side = min(room * self.height * 0.6, self.width * rng.uniform(0.14, 0.42))
            if rng.random() < 0.6:
                self._hollow(below, min(side * rng.uniform(0.7, 1.2), room * self.height * 0.45))
            if rng.random() < 0.9:
                self._mark = self._stamp(glyphs(self._fonts.symbols, pick(rng, MARKS), 1), below, side, side)
        elif kind < 0.85:
            text = glyphs(self._fonts.choose(rng), word(rng), 1)
            across, down = self.width * rng.uniform(0.5, 0.88), self.height * rng.uniform(0.06, 0.16)
            level = max(below, rng.uniform(0.76, 0.88))
            logo = self._stamp(text, level, across, down)
            if rng.random() < 0.3 and room > 0.4:
                logo += self._stamp(glyphs(self._font, word(rng)), level - 0.1, across / 2, down / 2)
            if rng.random() < 0.75:
                self._blank *= self._relief(logo, rng.uniform(0.05, 0.4))
                fill(self._blank, logo * rng.uniform(0, 0.45), self.plastic * hsv(35, rng.uniform(0, 0.6), 0.6))
            else:
                fill(self._blank, logo * rng.uniform(0.3, 1), pick(rng, (self.inks[BLACK], any_colour(rng))))

    def _numeral(self, number: int) -> Array:
        rng = self._rng
        digits = [glyphs(self._font, digit, self._stroke) for digit in str(number)]
        tall = digits[-1].shape[0]
        if self._plain_one:
            stem = glyphs(self._font, "1", self._stroke)
            bar = np.ones((tall, max(4, round(stem[len(stem) * 2 // 3].sum()))), np.float32)
            digits = [np.pad(bar, ((0, 0), (3, 3))) if digit is stem else digit for digit in digits]
        if len(digits) == 2:
            one = cv2.resize(digits[0], (digits[0].shape[1], tall))
            digits = [one, np.zeros((tall, self._spacing), np.float32), digits[1]]
        text = np.pad(np.hstack(digits), 3)
        # Bend the numeral a little, so that no two sets have quite the same shapes.
        rows, columns = np.indices(text.shape, np.float32)
        dx, dy = (noise(rng, text.shape[0], text.shape[1], 1, 1) * 0.9 for _ in range(2))
        text = cv2.remap(text, columns + dx, rows + dy, cv2.INTER_LINEAR)
        down = self.size * self.height * text.shape[0] / tall
        across = min(down * text.shape[1] / text.shape[0] * self._stretch, self._widest * self.width * 1.06)
        mask = self._stamp(text, self.level, across, down)
        if number in (6, 9) and self._underline:
            bar = across * 0.8 if self._underline == "bar" else down * 0.13
            mask += self._stamp(np.ones((4, 4), np.float32), self.level + self.size * 0.66, bar, down * 0.1)
        if self._repeats:
            mask += self._stamp(text[::-1, ::-1].copy(), 0.84, across * 0.45, down * 0.45)
        return np.minimum(mask, 1)

    def _mask(self, face: int) -> Array:
        if face == JOKER:
            picture = joker(self._rng, self._fonts)
            across = self.width * self._rng.uniform(0.55, 0.88)
            down = min(across * picture.shape[0] / picture.shape[1], self.height * (2 * self.level - 0.04))
            return self._stamp(picture, self.level, min(across, down * picture.shape[1] / picture.shape[0] * 1.2), down)
        if face not in self._masks:
            self._masks[face] = self._numeral(face)
        return self._masks[face]

    def draw(self, face: int, colour: int) -> Array:
        """Returns the picture of one tile. `NO_TILE` gives a tile that lies face down."""
        rng = self._rng
        tile: Array = self._blank * np.float32(rng.uniform(0.95, 1.03))
        if face != NO_TILE:
            mask = self._mask(face)
            ink = self.inks[colour] * np.float32(rng.uniform(0.92, 1.08))
            # Glossy ink mirrors the lamp or the sky, which turns black to a cool grey.
            ink = ink + (hsv(210, rng.uniform(0, 0.15), 1) - ink) * np.float32(self._sheen * rng.random())
            if self._outlined:
                fill(tile, np.minimum(blur(mask, self.width / 70) * 2.5, 1), ink * 0.35)
            paint = np.maximum(mask, self._mark) if face != JOKER or rng.random() < 0.5 else mask
            if self._wear:
                paint = paint * np.clip(1 - self._wear * (0.7 + noise(rng, self.height, self.width, 12, 8)), 0, 1)
            fill(tile, paint, ink)
            if face == JOKER and rng.random() < 0.2:
                fill(tile, mask * (noise(rng, self.height, self.width, 5, 4) > 0), pick(rng, self.inks))
            if self._engraving:
                lit = np.maximum(mask - shifted(mask, *self._light), 0) * np.float32(self._engraving)
                fill(tile, lit, self.plastic if self._engraving < 0.4 else ink * 0.4)
        if not self._flat and rng.random() < 0.1:
            glare = np.clip(noise(rng, self.height, self.width, 1, 1) * 0.2 + 0.1, 0, 0.5)
            fill(tile, glare, np.ones(3, np.float32))
        return tile
