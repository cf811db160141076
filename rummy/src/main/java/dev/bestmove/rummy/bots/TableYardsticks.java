package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.steps.Turn;

/** {@code simple} and {@code patient} in Rummikub. They are fixed, so that figures can be compared. */
final class TableYardsticks {
    private TableYardsticks() {}

    static Move simple(Sight sight) {
        return laying(sight, sight.hand());
    }

    static Move patient(Sight sight) {
        Cards tame = sight.setup().tame(sight.hand());
        return laying(sight, tame.size() == sight.hand().size() || canGoOut(sight) ? sight.hand() : tame);
    }

    static boolean canGoOut(Sight sight) {
        return Setup.loss(sight.atTable(sight.hand())) == 0;
    }

    /** Lays the most of some of the rack's tiles, or else draws. */
    static Move laying(Sight sight, Cards tiles) {
        Turn turn = sight.setup().solve(sight.atTable(tiles));
        return turn.laid() > 0 ? Move.play(turn.melds()) : waiting(sight);
    }

    static Move waiting(Sight sight) {
        return sight.board().stock() > 0 ? Move.DRAW : Move.PASS;
    }
}
