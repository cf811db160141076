package dev.bestmove.rummy.bots.table;

import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.steps.Turn;

/**
 * The bots {@code simple} and {@code patient} in Rummikub. They must never change, so that win rates stay comparable.
 */
final class TableBaselineBots {
    private TableBaselineBots() {}

    static Move simple(SeatView view) {
        return laying(view, view.hand());
    }

    static Move patient(SeatView view) {
        Cards withoutWilds = view.setup().withoutWilds(view.hand());
        return laying(view, withoutWilds.size() == view.hand().size() || canGoOut(view) ? view.hand() : withoutWilds);
    }

    static boolean canGoOut(SeatView view) {
        return Setup.loss(view.atTable(view.hand())) == 0;
    }

    /** Lays as many of these tiles as possible. If none can be laid, it draws or passes. */
    static Move laying(SeatView view, Cards tiles) {
        Turn turn = view.setup().solve(view.atTable(tiles));
        return turn.laid() > 0 ? Move.play(turn.melds()) : waiting(view);
    }

    static Move waiting(SeatView view) {
        return view.state().stock() > 0 ? Move.DRAW : Move.PASS;
    }
}
