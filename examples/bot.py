"""A gin bot for `bestmove rummy arena`: it reads a view a line, and writes an action a line."""

import json
import sys

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def worth(card: str, hand: list[str]) -> float:
    """The held cards that could share a meld with this one; a high card counts a little less."""
    gaps = [(abs(RANKS.index(card[:-1]) - RANKS.index(held[:-1])), card[-1] == held[-1]) for held in hand]
    return gaps.count((0, False)) + gaps.count((1, True)) - RANKS.index(card[:-1]) / 20


for line in sys.stdin:
    view = json.loads(line)
    hand, legal = view["hand"].split(), view["legal"]
    if view["phase"] != "discard":
        print("take" if "take" in legal and worth(view["pile"].split()[-1], hand) > 1 else legal[-1], flush=True)
    else:  # Knock if that is legal, and throw the card that is worth least.
        print(min(legal, key=lambda a: (a[0] != "k", worth(a.split()[1], hand) if " " in a else -9)), flush=True)
