package dev.bestmove.rummy;

import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;

/** Gives the tests of the reasons the referee's form of a view and of an action. */
public final class ViewInternals {
    private ViewInternals() {}

    public static SeatView seatView(View view) {
        return view.seatView;
    }

    public static Move move(View view, Action action) {
        return action.in(view.seatView.state());
    }
}
