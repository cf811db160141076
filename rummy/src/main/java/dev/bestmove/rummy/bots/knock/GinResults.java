package dev.bestmove.rummy.bots.knock;

import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.bots.model.ResultScale;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.Game;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;

/** A gin deal's result is the seat's score minus the opponent's, before any doubling. */
final class GinResults implements ResultScale {
    @Override
    public int result(PublicState end, Outcome outcome, int seat) {
        Game game = end.setup.rules.game;
        return game.gain(outcome, seat) / game.multiplier(end.setup);
    }

    @Override
    public double worth(int result, Stakes stakes) {
        SeatView view = stakes.view;
        if (result == 0) {
            return stakes.worthIfUndecided();
        }
        int winner = result > 0 ? view.seat() : 1 - view.seat();
        int[] scores = new int[2];
        scores[winner] = Math.abs(result) * view.rules().game.multiplier(view.setup());
        return stakes.worth(new Outcome(Ending.KNOCK, winner, scores));
    }
}
