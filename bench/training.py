"""Times the single and the vector match-3 environment, for `bench/run training`.

The arguments are a level file, the number of games in the vector environment, and the number of rounds. Each round
prints a line with the nanoseconds of a move in each environment.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestmove import Match3Env, Match3VectorEnv

WARM_UP_SECONDS = 10
TIMED_SECONDS = 2

random = np.random.default_rng(1)


def any_legal(mask: NDArray[np.int8]) -> Any:
    return np.argmax(mask * random.random(mask.shape, np.float32), axis=-1)


def single(env: Match3Env) -> int:
    """Plays one game, and returns the number of moves."""
    seen, _ = env.reset()
    moves, over = 0, False
    while not over:
        seen, _, over, _, _ = env.step(any_legal(seen["action_mask"]))
        moves += 1
    return moves


def vector(env: Match3VectorEnv) -> int:
    """Takes 30 steps, and returns the number of moves. A step that only restarts a game does not count as a move."""
    seen, _ = env.reset()
    moves = 0
    for _ in range(30):
        moves += int(seen["action_mask"].any(axis=1).sum())
        seen = env.step(any_legal(seen["action_mask"]))[0]
    return moves


def nanos_per_move(play: Callable[[], int], seconds: float) -> float:
    start, moves = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        moves += play()
    return 1e9 * (time.perf_counter() - start) / moves


def main(level: str, games: int, rounds: int) -> None:
    one, many = Match3Env(level), Match3VectorEnv(level, games)
    sides: list[Callable[[], int]] = [lambda: single(one), lambda: vector(many)]
    for side in sides:
        nanos_per_move(side, WARM_UP_SECONDS)
    for _ in range(rounds):
        print(*(nanos_per_move(side, TIMED_SECONDS) for side in sides))
    one.close()
    many.close()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
