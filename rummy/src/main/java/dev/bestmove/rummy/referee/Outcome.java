package dev.bestmove.rummy.referee;

import dev.bestmove.rummy.Deal.Ending;
import java.util.function.IntUnaryOperator;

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

    /** A deal in which each loser pays the winner. {@code debts} gives the amount that a seat pays. */
    public static Outcome paidToWinner(Ending ending, int winner, int players, IntUnaryOperator debts) {
        int[] scores = new int[players];
        for (int seat = 0; seat < players; seat++) {
            if (seat != winner) {
                scores[seat] = -debts.applyAsInt(seat);
                scores[winner] -= scores[seat];
            }
        }
        return new Outcome(ending, winner, scores);
    }

    /** A deal in which the winner scores 0, and each loser loses the amount that {@code debts} gives for the seat. */
    public static Outcome lostByOthers(Ending ending, int winner, int players, IntUnaryOperator debts) {
        Outcome outcome = paidToWinner(ending, winner, players, debts);
        outcome.scores[winner] = 0;
        return outcome;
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
