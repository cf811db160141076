"""Races the vector environment against the single one, and prints a table of docs/performance.md."""

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestmove import Match3Env, Match3VectorEnv

LEVELS = ["modern-04-mossy-bank", "modern-10-citadel"]
GAMES = 256
WARM_UP_SECONDS = 10
SECONDS = 3

random = np.random.default_rng(1)


def any_legal(mask: NDArray[np.int8]) -> Any:
    return np.argmax(mask * random.random(mask.shape, np.float32), axis=-1)


def single(env: Match3Env) -> int:
    """Plays a game, and returns its moves."""
    seen, _ = env.reset()
    moves, over = 0, False
    while not over:
        seen, _, over, _, _ = env.step(any_legal(seen["action_mask"]))
        moves += 1
    return moves


def vector(env: Match3VectorEnv) -> int:
    """Returns the moves of 30 steps. A step that only restarts a game is no move."""
    seen, _ = env.reset()
    moves = 0
    for _ in range(30):
        moves += int(seen["action_mask"].any(axis=1).sum())
        seen = env.step(any_legal(seen["action_mask"]))[0]
    return moves


def rate(play: Callable[[], int], seconds: float) -> float:
    start, moves = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        moves += play()
    return moves / (time.perf_counter() - start)


def row(level: str, rounds: int) -> str:
    path = f"examples/levels/{level}.json"
    one, many = Match3Env(path), Match3VectorEnv(path, GAMES)
    rates = [
        (rate(lambda: single(one), seconds), rate(lambda: vector(many), seconds))
        for seconds in [WARM_UP_SECONDS] + [SECONDS] * rounds
    ][1:]
    one.close()
    many.close()
    ratios = [quick / slow for slow, quick in rates]
    ratio = statistics.mean(ratios)
    error = f" ±{statistics.stdev(ratios) / rounds**0.5 / ratio:.0%}" if rounds > 1 else ""
    return f"| {level} | {' | '.join(f'{statistics.mean(side):,.0f}' for side in zip(*rates))} | {ratio:.1f}x{error} |"


if __name__ == "__main__":
    print(f"\n| steps a second | one game | {GAMES} games | times as many |\n| --- | --- | --- | --- |")
    for name in LEVELS:
        print(row(name, int(sys.argv[1])), flush=True)
