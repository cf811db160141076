package dev.bestmove.match3;

/**
 * A swap and its score.
 *
 * @param swap the two cells that are swapped
 * @param score the points for the swap and its whole cascade
 * @param cutOff whether the cascade was stopped at the limit of 1,000 waves. The score is then a lower bound
 */
public record Move(Swap swap, int score, boolean cutOff) {}
