package dev.bestmove.pieces;

import java.math.BigInteger;
import java.util.Optional;

/**
 * A count of packings, of any size.
 *
 * @param tilings the different pictures
 * @param distinct the same, counting once those that a symmetry of the board maps to each other; if it was asked for
 * @param optimal false if the time ran out, so that both are lower bounds
 */
public record BigTilings(BigInteger tilings, Optional<BigInteger> distinct, boolean optimal) {}
