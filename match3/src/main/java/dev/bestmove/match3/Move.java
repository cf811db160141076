package dev.bestmove.match3;

/**
 * A swap and what it scores, cascades included.
 *
 * @param swap the two cells
 * @param score its points
 */
public record Move(Swap swap, int score) {}
