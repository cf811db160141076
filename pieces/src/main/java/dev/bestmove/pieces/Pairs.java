package dev.bestmove.pieces;

import dev.bestmove.pieces.skyline.ProfileCounter;

/**
 * How skyline pieces fit each other.
 *
 * @param pieces how many pieces there are
 * @param pairs the unordered pairs that make a rectangle
 * @param disjoint the most rectangles that can be built at the same time
 */
public record Pairs(long pieces, long pairs, long disjoint) {
    static Pairs of(ProfileCounter.Counts counts) {
        return new Pairs(counts.pieces(), counts.pairs(), counts.disjoint());
    }
}
