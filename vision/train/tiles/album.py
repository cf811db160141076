"""The rendered scenes that both networks are trained on. They are kept on disk, and mapped into memory."""

import pickle
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from .fonts import Fonts
from .paint import Array
from .scenes import Label, render

SIDE = 416
TILE_WIDTHS = (26, 62)
# Every eighth scene is a close-up. Its logos and dishes are large enough to be taken for tiles.
CLOSE_UP_WIDTHS = (62, 150)
CORES = 2


def _render(folder: Path, seed: int, part: int) -> list[list[Label]]:
    fonts = Fonts(folder / "fonts", held_out=False)
    pixels = np.load(folder / "pixels.npy", mmap_mode="r+")
    labels = []
    for i in range(part, len(pixels), CORES):
        scene = render(seed * 1_000_000 + i, fonts, SIDE, TILE_WIDTHS if i // CORES % 8 else CLOSE_UP_WIDTHS)
        pixels[i] = scene.pixels
        labels.append(scene.labels)
    return labels


def create(folder: Path, seed: int, count: int) -> None:
    np.lib.format.open_memmap(folder / "pixels.npy", "w+", np.uint8, (count, SIDE, SIDE, 3))
    with Pool(CORES) as pool:
        parts = pool.starmap(_render, [(folder, seed, part) for part in range(CORES)])
    (folder / "labels.pickle").write_bytes(pickle.dumps([parts[i % CORES][i // CORES] for i in range(count)]))


def delete(folder: Path) -> None:
    (folder / "pixels.npy").unlink()
    (folder / "labels.pickle").unlink()


class Album:
    def __init__(self, folder: Path) -> None:
        self.pixels: Array = np.asarray(np.load(folder / "pixels.npy", mmap_mode="r"))
        self.labels: list[list[Label]] = pickle.loads((folder / "labels.pickle").read_bytes())
