package dev.bestmove.rummy.referee;

/** How the deals of a game add up to a match: which totals are possible, when the match ends, and who plays first. */
public interface MatchFormat {
    /** The largest total, positive or negative, that a match may start a deal with. */
    int MAX_TOTAL = 1_000_000;

    /** Whether a match can last longer than one deal. */
    boolean hasSeveralDeals();

    /** Throws if a seat cannot begin a deal with this total. */
    void checkTotal(int seat, int total);

    /** Where the match stands after a deal. */
    MatchStanding after(Setup setup, Outcome outcome);
}
