#!/usr/bin/env python3
"""Wrong: it also lets a piece be reversed from left to right."""

from __future__ import annotations

from collections import Counter
from operator import sub
import sys

seen: Counter[tuple[int, ...]] = Counter()
pairs = 0
for piece in sys.stdin.buffer.read().split()[1:]:
    partners = {tuple(map(sub, side, side[1:])) for side in (piece, piece[::-1])}
    pairs += sum(seen[steps] for steps in partners)
    seen[tuple(map(sub, piece[1:], piece))] += 1
print(pairs)
