#!/usr/bin/env python3
"""Wrong: a flat piece has its own steps as their opposite, so this pairs it with itself."""

from collections import Counter
from operator import neg, sub
import sys

seen = Counter(tuple(map(sub, piece[1:], piece)) for piece in sys.stdin.buffer.read().split()[1:])
print(sum(count * seen[tuple(map(neg, steps))] for steps, count in seen.items()) // 2)
