#!/usr/bin/env python3
"""Makes each swap, scores the two pieces, and swaps them back."""

from __future__ import annotations

n = int(input())
board = {(row, column): colour for row in range(n) for column, colour in enumerate(input().split())}


def alike(row: int, column: int, down: int, right: int) -> int:
    """How many pieces of this one's colour follow it in a direction."""
    same = board.get((row + down, column + right)) == board[row, column]
    return 1 + alike(row + down, column + right, down, right) if same else 0


def points(cell: tuple[int, int]) -> int:
    h = 1 + alike(*cell, 0, -1) + alike(*cell, 0, 1)
    v = 1 + alike(*cell, -1, 0) + alike(*cell, 1, 0)
    if h >= 3 and v >= 3:
        return 5 + (h - 3) + (v - 3)
    return 1 + (max(h, v) - 3) if max(h, v) >= 3 else 0


def score(a: tuple[int, int], b: tuple[int, int]) -> int:
    board[a], board[b] = board[b], board[a]
    total = points(a) + points(b)
    board[a], board[b] = board[b], board[a]
    return total


swaps = [((row, column), other) for row, column in board for other in ((row, column + 1), (row + 1, column))]
print(max((score(a, b) for a, b in swaps if b in board), default=0))
