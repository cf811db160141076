package dev.bestmove.match3.play;

/** A {@link SwapCode} and its points. */
public record ScoredSwap(int code, int score) {}
