package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.bots.model.ResultScale;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;

/** An Okey deal's result is 1 for a win and -1 for a loss. Wins that count double are too rare to plan for. */
final class OkeyResults implements ResultScale {
    private static final int LOSS = 2;

    @Override
    public int result(PublicState end, Outcome outcome, int seat) {
        return outcome.winner == Outcome.NOBODY ? 0 : outcome.winner == seat ? 1 : -1;
    }

    @Override
    public double worth(int result, Stakes stakes) {
        SeatView view = stakes.view;
        if (result >= 0) {
            return result == 0 ? stakes.worthIfUndecided() : stakes.worth(wonBy(view, view.seat()));
        }
        double sum = 0;
        for (int seat = 0; seat < view.setup().players; seat++) {
            sum += seat == view.seat() ? 0 : stakes.worth(wonBy(view, seat));
        }
        return sum / (view.setup().players - 1);
    }

    static Outcome wonBy(SeatView view, int winner) {
        return view.rules().game.payment().outcome(Ending.OUT, winner, view.setup().players, seat -> LOSS);
    }
}
