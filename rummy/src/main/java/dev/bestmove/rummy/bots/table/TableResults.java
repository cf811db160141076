package dev.bestmove.rummy.bots.table;

import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.bots.model.ResultScale;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import java.util.function.IntUnaryOperator;

/** A Rummikub deal's result is the seat's score. */
final class TableResults implements ResultScale {
    /** About what a loser's rack costs. */
    private static final int TYPICAL_LOSS = 40;

    @Override
    public int result(PublicState end, Outcome outcome, int seat) {
        return outcome.score(seat);
    }

    @Override
    public double worth(int result, Stakes stakes) {
        SeatView view = stakes.view;
        int opponents = view.setup().players - 1;
        if (result >= 0) {
            // The opponents pay equal shares, and the first few pay one point more if some are left over.
            return stakes.worth(outcome(view, view.seat(), seat -> {
                int place = seat < view.seat() ? seat : seat - 1;
                return result / opponents + (place < result % opponents ? 1 : 0);
            }));
        }
        double sum = 0;
        for (int winner = 0; winner <= opponents; winner++) {
            if (winner != view.seat()) {
                sum += stakes.worth(outcome(view, winner, seat -> seat == view.seat() ? -result : TYPICAL_LOSS));
            }
        }
        return sum / opponents;
    }

    private static Outcome outcome(SeatView view, int winner, IntUnaryOperator losses) {
        return view.rules().game.payment().outcome(Ending.OUT, winner, view.setup().players, losses);
    }
}
