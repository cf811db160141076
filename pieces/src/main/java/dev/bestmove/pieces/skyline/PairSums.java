package dev.bestmove.pieces.skyline;

/** The pairs that fit, summed over the profiles. */
final class PairSums {
    long pairs;
    long disjoint;

    /** Takes each profile once, by any numbering, with the one that fits it. Two that differ count under the lower. */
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
