#!/usr/bin/env python3
"""Two pieces fit when each step up in one is a step down in the other. So count the pieces by their steps."""

from __future__ import annotations

from collections import Counter
from operator import sub
import sys

seen: Counter[tuple[int, ...]] = Counter()
pairs = 0
for piece in sys.stdin.buffer.read().split()[1:]:
    pairs += seen[tuple(map(sub, piece, piece[1:]))]
    seen[tuple(map(sub, piece[1:], piece))] += 1
print(pairs)
