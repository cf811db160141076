package dev.bestmove.pieces.skyline;

/**
 * Adds up the pairs that fit, and the pairs that can be built at the same time. It takes one profile at a time, as
 * {@link ProfileCounter} defines them.
 */
final class PairSums {
    long pairs;
    long disjoint;

    /**
     * Adds the pairs of a profile and its partner. Call it once for each profile, under any numbering. The pairs of two
     * different profiles are counted only in the call for the lower number.
     */
    void add(int profile, long count, int partner, long partnerCount) {
        if (partner == profile) {
            pairs += count * (count - 1) / 2;
            disjoint += count / 2;
        } else if (partner > profile) {
            pairs += count * partnerCount;
            disjoint += Math.min(count, partnerCount);
        }
    }
}
