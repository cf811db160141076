package dev.bestmove.match3;

/**
 * A swap and what it scores, cascades included.
 *
 * @param swap the two cells
 * @param score its points
 * @param cutOff whether its cascade was stopped at the limit of 1,000 waves, so that it scores at least this
 */
public record Move(Swap swap, int score, boolean cutOff) {}
