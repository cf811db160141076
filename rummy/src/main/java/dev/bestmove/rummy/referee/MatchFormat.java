package dev.bestmove.rummy.referee;

import java.util.List;

/** How the deals of a game add up to a match: which totals are possible, when the match ends, and who plays first. */
public interface MatchFormat {
    /** The largest total, positive or negative, that a match may start a deal with. */
    int MAX_TOTAL = 1_000_000;

    /** The highest number that a deal may have in a match. */
    int MAX_DEAL = 1_000_000;

    /** Whether a match can last longer than one deal. */
    default boolean hasSeveralDeals() {
        return true;
    }

    /** Throws if the deal with this number, from 1, cannot begin with these totals. */
    void checkStart(int[] totals, int deal);

    /** One sentence for each thing about a deal's totals or its number that was accepted but has no effect. */
    default List<String> warnings(Setup setup) {
        return List.of();
    }

    /** Whether a seat with this total is out of the match, and is dealt no more cards. */
    default boolean isOut(int total) {
        return false;
    }

    /** Converts a total to a score, in which higher is always better. */
    default int asScore(int total) {
        return total;
    }

    /** Where the match stands after a deal. */
    MatchStanding after(Setup setup, Outcome outcome);
}
