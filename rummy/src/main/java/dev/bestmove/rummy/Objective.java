package dev.bestmove.rummy;

/**
 * What a player wants from a whole deal. It is the {@code goal} of the adviser, of a review and of the bots. For the
 * goal of a single turn, see {@link Goal}.
 */
public enum Objective {
    /** The best chance of winning the match, or the deal if the rules have no match. */
    WIN,
    /** The best average score in the deal. */
    SCORE,
    /** Lay as many tiles as possible in each turn. Only a game with a shared table has this goal. */
    CARDS
}
