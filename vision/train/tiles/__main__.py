"""The command line. `vision/train/run` installs what it needs, and passes its arguments on."""

import argparse
import json
import multiprocessing
from pathlib import Path

import cv2
import numpy as np

from . import album, examples, fonts
from .designs import JOKER, LETTERS, NO_TILE
from .scenes import SQUARE, render
from .training import train

VISION = Path(__file__).resolve().parents[2]
WORK = VISION / "target" / "train"
WEIGHTS = VISION / "src/main/resources/dev/bestmove/vision"
SCENES = 20_000
STEPS = {"finder": 40_000, "reader": 36_000}


def retrain(seed: int, share: float) -> None:
    album.create(WORK, seed, round(SCENES * share))
    with multiprocessing.Pool(album.CORES) as pool:
        pool.starmap(train, [(name, round(steps * share), seed, WORK, WEIGHTS) for name, steps in STEPS.items()])
    album.delete(WORK)


def samples(seed: int, count: int, folder: Path) -> None:
    """Writes labelled pictures whose numerals are in typefaces that the networks have never seen."""
    folder.mkdir(parents=True, exist_ok=True)
    held_out = fonts.Fonts(WORK / "fonts", held_out=True)
    for i in range(count):
        scene = render((seed + 1_000) * 1_000_000 + i, held_out, 1000, (50, 100), framed=True)
        tiles = [
            {
                "tile": "J" if label.face == JOKER else LETTERS[label.colour] + str(label.face),
                "polygon": np.round(label.frame[0] + (SQUARE + (0, label.drop)) @ label.frame[1:], 1).tolist(),
                "row": label.row,
            }
            for label in scene.labels
            if label.face != NO_TILE
        ]
        cv2.imwrite(str(folder / f"{i:03}.jpg"), scene.pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])
        (folder / f"{i:03}.json").write_text(json.dumps({"tiles": tiles}) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser("vision/train/run", description="Trains both networks from nothing.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="do only this share of the work, such as 0.1")
    parser.add_argument("--samples", type=Path, metavar="FOLDER", help="write labelled pictures, and do not train")
    parser.add_argument("--count", type=int, default=200, help="how many pictures --samples writes")
    parser.add_argument("--examples", action="store_true", help="draw examples/photos again, and do not train")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    fonts.download(WORK / "fonts")
    if arguments.examples:
        examples.write(fonts.Fonts(WORK / "fonts", held_out=True), VISION.parent / "examples" / "photos")
    elif arguments.samples:
        samples(arguments.seed, arguments.count, arguments.samples)
    else:
        retrain(arguments.seed, arguments.share)


if __name__ == "__main__":
    main()
