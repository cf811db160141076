package dev.bestmove.pieces;

/**
 * A count of packings.
 *
 * @param tilings the different pictures
 * @param distinct the same, counting once those that a symmetry of the board maps to each other
 * @param optimal false if the time ran out, so that both are lower bounds
 */
public record Tilings(long tilings, long distinct, boolean optimal) {}
