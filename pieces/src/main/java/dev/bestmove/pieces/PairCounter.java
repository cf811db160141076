package dev.bestmove.pieces;

import dev.bestmove.pieces.skyline.ProfileCounter;

/**
 * Counts fitting pairs in one pass, keeping only how often each profile occurs. For one thread.
 *
 */
public final class PairCounter {
    private final ProfileCounter counter;

    /** With {@code mirror}, a pair also fits if it does with one piece reversed left to right. */
    public PairCounter(boolean mirror) {
        counter = new ProfileCounter(mirror);
    }

    /** Adds a piece given as ASCII digits. All pieces must have the same width. */
    public void add(byte[] digits, int start, int length) {
        counter.add(digits, start, length);
    }

    /** The counts for the pieces added so far. */
    public Pairs pairs() {
        return Pairs.of(counter.counts());
    }
}
