package dev.bestmove.rummy.referee;

import dev.bestmove.rummy.Deal.Ending;

/** How a deal ended, and what each seat scored. Immutable. */
public final class Outcome {
    /** Takes the place of the winner's seat when nobody won the deal or the match. */
    public static final int NOBODY = -1;

    public final Ending ending;
    public final int winner;
    private final int[] scores;

    /** The caller must not change the array afterwards. */
    public Outcome(Ending ending, int winner, int[] scores) {
        this.ending = ending;
        this.winner = winner;
        this.scores = scores;
    }

    /** A deal that ran out of cards or of actions before anybody won, so that nobody scores. */
    public static Outcome unfinished(PublicState state) {
        Ending ending = state.actions() == DealRules.MAX_ACTIONS ? Ending.LIMIT : Ending.STOCK;
        return new Outcome(ending, NOBODY, new int[state.setup.players]);
    }

    public int score(int seat) {
        return scores[seat];
    }

    /** Each seat's total from before the deal, plus its score. */
    public int[] addedTo(Setup setup) {
        int[] totals = new int[scores.length];
        for (int seat = 0; seat < totals.length; seat++) {
            totals[seat] = setup.total(seat) + scores[seat];
        }
        return totals;
    }
}
