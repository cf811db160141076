#!/usr/bin/env python3
"""A table gives the best use of 0 to 3 jokers in one suit. Each deal then tries every way to share its jokers out."""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby, product
import sys

# A hand is one number: 13 bits for each suit, and above them the count of jokers.
VALUE = {f"{rank + 1}{suit}": 1 << (13 * s + rank) for s, suit in enumerate("KHTP") for rank in range(13)}
VALUE["J"] = 1 << 52
SHARES = [[share for share in product(range(4), repeat=4) if sum(share) == jokers] for jokers in range(4)]


@lru_cache(maxsize=None)
def best(held: int, jokers: int) -> tuple[int, int]:
    """How many cards of a suit can be laid, and which."""
    if jokers > 0:
        return max(best(held | 1 << rank, jokers - 1) for rank in range(13))
    starts = held & held >> 1 & held >> 2 & held >> 3
    laid = starts | starts << 1 | starts << 2 | starts << 3
    return bin(laid).count("1"), laid


@lru_cache(maxsize=None)
def runs(laid: int, suit: str) -> str:
    stretches = groupby(range(13), lambda rank: laid >> rank & 1)
    return " | ".join(" ".join(f"{rank + 1}{suit}" for rank in ranks) for is_laid, ranks in stretches if is_laid)


def main() -> None:
    counts = [[best(held, jokers)[0] for jokers in range(4)] for held in range(1 << 13)]
    answers = []
    for line in sys.stdin.read().splitlines()[1:]:
        hand = sum(map(VALUE.__getitem__, line.split()[1:]))
        held = [hand >> shift & 8191 for shift in (0, 13, 26, 39)]
        k, h, t, p = [counts[cards] for cards in held]
        totals = [k[a] + h[b] + t[c] + p[d] for a, b, c, d in SHARES[hand >> 52]]
        share = SHARES[hand >> 52][totals.index(max(totals))]
        laid = [runs(best(cards, jokers)[1], suit) for cards, jokers, suit in zip(held, share, "KHTP")]
        answers.append(f"{max(totals)} {' | '.join(filter(None, laid))}".strip())
    print("\n".join(answers))


main()
