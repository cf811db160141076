#!/usr/bin/env python3
"""Right, but far too slow: it lays every possible run, and then every run of what is left, in every order."""

from __future__ import annotations

import sys

RUNS = [
    [f"{rank}{suit}" for rank in range(first, last + 1)]
    for suit in "KHTP"
    for first in range(1, 11)
    for last in range(first + 3, 14)
]


def best(hand: set[str], jokers: int, laid: list[list[str]]) -> list[list[str]]:
    choices = [laid]
    used = {card for run in laid for card in run}
    for run in RUNS:
        missing = sum(card not in hand for card in run)
        if missing <= jokers and used.isdisjoint(run):
            choices.append(best(hand, jokers - missing, laid + [run]))
    return max(choices, key=lambda runs: sum(map(len, runs)))


for line in sys.stdin.read().splitlines()[1:]:
    cards = line.split()[1:]
    answer = best(set(cards), cards.count("J"), [])
    print(sum(map(len, answer)), " | ".join(map(" ".join, answer)))
