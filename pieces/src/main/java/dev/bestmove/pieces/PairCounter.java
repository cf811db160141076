package dev.bestmove.pieces;

import dev.bestmove.pieces.skyline.ProfileCounter;

/**
 * Counts the pairs of {@link Skyline} pieces that fit together, taking one piece at a time. Not thread-safe.
 *
 * <p>It does not store the pieces. It only counts each profile, which is a piece's heights minus its lowest height. To
 * find out which pieces fit, use {@link PairIndex}.
 */
public final class PairCounter {
    private final ProfileCounter counter;

    /** Creates a counter with no pieces. If {@code mirror} is true, a piece may be reversed left to right to fit. */
    public PairCounter(boolean mirror) {
        counter = new ProfileCounter(mirror);
    }

    /** Adds a piece, given as {@code length} ASCII digits from {@code start}. All pieces must have the same width. */
    public void add(byte[] digits, int start, int length) {
        counter.add(digits, start, length);
    }

    /** Returns the counts for the pieces added so far. */
    public Pairs pairs() {
        return Pairs.of(counter.counts());
    }
}
