package dev.bestmove.pieces;

import java.math.BigInteger;

/**
 * The number of solutions of a solid, and how many of them come apart. {@link Pieces#countApart} returns it.
 *
 * @param first the result of {@link Pieces#pack}, which the count finds on its way
 * @param tilings the number of ways in which the pieces fit
 * @param distinct their number when those that are rotations or reflections of each other count as one
 * @param apart how many of the distinct ones come apart
 * @param optimal true if the count is complete. If the search ran out of time or memory, all three are lower bounds
 */
public record ApartTilings(Outcome first, BigInteger tilings, BigInteger distinct, BigInteger apart, boolean optimal) {}
