package dev.bestmove.match3.play;

/** A swap, as a {@code SwapCode}, and the points that it scores. */
public record ScoredSwap(int code, int score) {}
