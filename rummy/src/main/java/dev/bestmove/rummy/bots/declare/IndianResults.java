package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.bots.model.ResultScale;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import java.util.function.IntUnaryOperator;

/**
 * In Indian rummy, a loser's result is minus their own penalty. The winner's result is the mean penalty of the
 * opponents who played to the end.
 */
final class IndianResults implements ResultScale {
    /** A low, a middling and a high penalty, which are about equally likely for a player who loses a deal. */
    private static final int[] TYPICAL_PENALTIES = {10, 28, 70};

    @Override
    public int result(PublicState end, Outcome outcome, int seat) {
        if (outcome.winner != seat) {
            return outcome.score(seat);
        }
        int sum = 0;
        for (int other = end.next(seat); other != seat; other = end.next(other)) {
            sum -= outcome.score(other);
        }
        return Math.max(1, sum / Math.max(1, end.stillPlaying() - 1));
    }

    @Override
    public double worth(int result, Stakes stakes) {
        SeatView view = stakes.view;
        PublicState state = view.state();
        if (result >= 0) {
            return stakes.worth(outcome(state, view.seat(), seat -> result));
        }
        // What the others pay matters only in a match.
        int guesses = stakes.scale() == Scale.MATCH && state.stillPlaying() > 2 ? TYPICAL_PENALTIES.length : 1;
        double sum = 0;
        for (int winner = state.next(view.seat()); winner != view.seat(); winner = state.next(winner)) {
            for (int guess = 0; guess < guesses; guess++) {
                int shift = guess;
                sum += stakes.worth(outcome(
                        state,
                        winner,
                        seat -> seat == view.seat()
                                ? -result
                                : TYPICAL_PENALTIES[(seat + shift) % TYPICAL_PENALTIES.length]));
            }
        }
        return sum / (guesses * (state.stillPlaying() - 1));
    }

    private static Outcome outcome(PublicState state, int winner, IntUnaryOperator penalties) {
        IndianGame game = (IndianGame) state.setup.rules.game;
        IntUnaryOperator debts = seat -> state.hasDropped(seat) ? game.owed(state, seat) : penalties.applyAsInt(seat);
        return game.payment().outcome(Ending.OUT, winner, state.setup.players, debts);
    }
}
