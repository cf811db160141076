package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.problem.CompiledRules;

/** Counts the pairs in a hand, for games such as Okey that can be won with pairs of identical cards. */
public final class PairCount {
    private PairCount() {}

    /**
     * Returns how many more pairs the hand needs to win; 0 or less if it has enough. Wild cards complete the single
     * cards first, and then pair up with each other.
     */
    public static int shortfall(CompiledRules rules, int pairs, int singles, int wilds) {
        int filled = Math.min(singles, wilds);
        return rules.handSize() / 2 - (pairs + filled + (wilds - filled) / 2);
    }
}
