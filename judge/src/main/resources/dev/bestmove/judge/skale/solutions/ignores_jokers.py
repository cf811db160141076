#!/usr/bin/env python3
"""Wrong: it lays the runs that the hand has already, and never uses a joker."""

from __future__ import annotations

import sys

SUITS = [[f"{rank}{suit}" for rank in range(1, 14)] for suit in "KHTP"]

for line in sys.stdin.read().splitlines()[1:]:
    hand = set(line.split())
    runs = []
    for suit in SUITS:
        run: list[str] = []
        for card in suit + ["the end"]:
            if card in hand:
                run.append(card)
            elif run:
                if len(run) >= 4:
                    runs.append(run)
                run = []
    print(sum(map(len, runs)), " | ".join(map(" ".join, runs)))
