"""The typefaces of the numerals, which come from Debian's font packages."""

import functools
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .paint import Array, Random, pick

TRAINING = """dejavu-core dejavu-extra liberation2 urw-base35 texgyre open-sans lato roboto-unhinted roboto-slab
    cantarell comfortaa quicksand dosis comic-neue crosextra-carlito freefont-ttf league-spartan bebas-neue manrope
    karla paratype vollkorn linuxlibertine adf-gillius adf-universalis adf-berenis adf-accanthis beteckna b612 play
    yanone-kaffeesatz tuffy jura national-park roadgeek routed-gothic opendin osifont ocr-b sil-andika oldstandard
    century-catalogue averia-sans-gwf averia-serif-gwf go hack inter tiresias lemonada leckerli-one lobster cmu
    eurofurence motoya-l-maruberi gemunu-libre yrsa-rasa dustin ubuntu-title okolaks""".split()
# No network sees these, so pictures made with them test how well a new maker's numerals are read.
HELD_OUT = "cabin crosextra-caladea oxygen adf-verana clear-sans sora sil-charis allerta smc-manjari".split()
# These packages have many faces of the plain kinds that most makers use, so they are drawn more often.
COMMON = "liberation2 urw-base35 texgyre freefont-ttf roboto-unhinted inter dejavu-core league-spartan".split()
SYMBOLS = "symbola"

SIZE = 72


def download(folder: Path) -> None:
    """Unpacks each package that is missing into `folder`. Nothing is installed."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in [*TRAINING, *HELD_OUT, SYMBOLS]:
        if not (folder / name).exists():
            subprocess.run(["apt-get", "download", "-qq", f"fonts-{name}"], cwd=folder, check=True)
            for package in folder.glob(f"fonts-{name}_*.deb"):
                subprocess.run(["dpkg", "-x", package, folder / name], check=True)
                package.unlink()


@functools.cache
def _opened(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, SIZE, layout_engine=ImageFont.Layout.BASIC)


@functools.lru_cache(20_000)
def glyphs(font: Path, text: str, stroke: int = 0) -> Array:
    """Returns the mask of some text, cut to its ink. `stroke` makes it bolder."""
    image = Image.new("L", (SIZE * (len(text) + 2), SIZE * 3))
    ImageDraw.Draw(image).text((SIZE // 2, SIZE // 2), text, 255, _opened(font), stroke_width=stroke)
    return np.asarray(image.crop(image.getbbox() or (0, 0, 1, 1)), np.float32) / 255


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.suffix in (".ttf", ".otf") and not path.is_symlink())


def _suits_a_tile(font: Path) -> bool:
    """Tells whether a font has real digits of one height, which rules out symbol fonts and old-style figures."""
    if any(word in font.name.lower() for word in ("d050000l", "symbol", "init", "_i.", "_k.", "math", "hair", "thin")):
        return False
    digits = [glyphs(font, digit) for digit in "0123456789"]
    heights = [digit.shape[0] for digit in digits]
    distinct = len({digit.tobytes() for digit in digits}) == 10
    boxed = digits[7][-4:, -4:].mean() > 0.5
    return min(heights) > 0.87 * max(heights) > 25 and distinct and not boxed


class Fonts:
    """The fonts that a set of pictures may use."""

    def __init__(self, folder: Path, held_out: bool) -> None:
        names = HELD_OUT if held_out else TRAINING + COMMON * 3
        usable = {name: [font for font in _files(folder / name) if _suits_a_tile(font)] for name in set(names)}
        self._packages = [usable[name] for name in names if usable[name]]
        self.symbols = _files(folder / SYMBOLS)[0]

    def choose(self, rng: Random) -> Path:
        """Returns a random font. Few makers use italics, so those are usually passed over."""
        while True:
            font = pick(rng, pick(rng, self._packages))
            style = (_opened(font).getname()[1] or "").lower()
            if not any(word in style for word in ("ital", "obli", "slant")) or rng.random() < 0.08:
                return font
