package dev.bestmove.match3.play;

import dev.bestmove.match3.grid.SwapCode;

/** A {@link SwapCode} and its points. */
public record ScoredSwap(int code, int score) {}
