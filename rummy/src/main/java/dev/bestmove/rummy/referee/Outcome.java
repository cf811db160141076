package dev.bestmove.rummy.referee;

/** How a deal ended. Immutable. */
public final class Outcome {
    public static final int NOBODY = -1;

    public enum Ending {
        KNOCK,
        UNDERCUT,
        GIN,
        BIG_GIN,
        /** A hand was declared, or a rack emptied. */
        OUT,
        /** All others dropped. */
        DROPS,
        /** All passed in turn. */
        BLOCKED,
        /** The stock ran out. */
        STOCK,
        /** It reached the limit of actions. */
        LIMIT
    }

    public final Ending ending;
    public final int winner;

    private final int[] scores;

    Outcome(Ending ending, int winner, int[] scores) {
        this.ending = ending;
        this.winner = winner;
        this.scores = scores;
    }

    public int score(int seat) {
        return scores[seat];
    }
}
