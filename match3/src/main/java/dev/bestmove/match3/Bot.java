package dev.bestmove.match3;

/** A way to choose moves. No bot sees the refill to come, or the move limit. */
public enum Bot {
    /** Any legal move. */
    RANDOM,
    /** The move that gets nearest to the goals with the pieces now on the board. */
    GREEDY,
    /** Tries its best few moves against refills of its own imagining, with a greedy move after each. */
    LOOKAHEAD
}
