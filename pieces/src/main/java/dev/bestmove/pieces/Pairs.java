package dev.bestmove.pieces;

import dev.bestmove.pieces.skyline.ProfileCounter;

/**
 * The result of counting the {@link Skyline} pieces that fit together.
 *
 * @param pieces the number of pieces
 * @param pairs the number of unordered pairs that make a rectangle
 * @param disjoint the largest number of rectangles that can be built at the same time, using each piece at most once
 */
public record Pairs(long pieces, long pairs, long disjoint) {
    static Pairs of(ProfileCounter.Counts counts) {
        return new Pairs(counts.pieces(), counts.pairs(), counts.disjoint());
    }
}
