package dev.bestmove.pieces;

import java.math.BigInteger;
import java.util.Optional;

/**
 * The number of solutions of a puzzle, with no upper limit. {@link Pieces#bigCount} returns it.
 *
 * @param tilings the number of solutions. Swapping two pieces of the same shape does not make a new solution
 * @param distinct the number of solutions when those that are rotations or reflections of each other count as one;
 *     empty unless it was requested
 * @param optimal true if the count is complete. If the search was stopped early, both numbers are lower bounds
 */
public record BigTilings(BigInteger tilings, Optional<BigInteger> distinct, boolean optimal) {}
