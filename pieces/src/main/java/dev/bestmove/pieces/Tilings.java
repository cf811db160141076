package dev.bestmove.pieces;

/**
 * A count of packings, in the range of a {@code long}. {@link BigTilings} has no limit.
 *
 * @param tilings the different pictures
 * @param distinct the same, counting once those that a symmetry of the board maps to each other
 * @param optimal false if the time ran out or the count {@link #isPastRange is past the range}, so that both are lower
 *     bounds
 */
public record Tilings(long tilings, long distinct, boolean optimal) {
    /** Whether there are too many to count here, so that {@code tilings} is {@code Long.MAX_VALUE}. */
    public boolean isPastRange() {
        return tilings == Long.MAX_VALUE && !optimal;
    }

    @Override
    public String toString() {
        return "Tilings[tilings=" + tilings + ", distinct=" + distinct + ", optimal=" + optimal
                + (isPastRange() ? ", past the range of a long: use Pieces.bigCount]" : "]");
    }
}
