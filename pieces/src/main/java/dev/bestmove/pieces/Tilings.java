package dev.bestmove.pieces;

/**
 * The number of solutions of a puzzle, as a {@code long}. {@link Pieces#count} returns it. For larger numbers, use
 * {@link Pieces#bigCount}.
 *
 * @param tilings the number of solutions. Swapping two pieces of the same shape does not make a new solution
 * @param distinct the number of solutions when those that are rotations or reflections of each other count as one
 * @param optimal true if the count is exact. If the search was stopped early, or the count
 *     {@linkplain #isPastRange is too large}, both numbers are lower bounds
 */
public record Tilings(long tilings, long distinct, boolean optimal) {
    /** Returns whether the count is too large for a {@code long}. If so, {@code tilings} is {@code Long.MAX_VALUE}. */
    public boolean isPastRange() {
        return tilings == Long.MAX_VALUE && !optimal;
    }

    @Override
    public String toString() {
        return "Tilings[tilings=" + tilings + ", distinct=" + distinct + ", optimal=" + optimal
                + (isPastRange() ? ", past the range of a long: use Pieces.bigCount]" : "]");
    }
}
