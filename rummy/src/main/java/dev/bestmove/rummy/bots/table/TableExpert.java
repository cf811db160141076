package dev.bestmove.rummy.bots.table;

import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.stream.IntStream;

/**
 * The bot {@code expert} in Rummikub. Whether a player can go out depends only on which tiles are in the rack and on
 * the table together. Laying tiles early therefore gains nothing, and it gives the opponents more to build on. So the
 * expert opens with as few tiles as it can. Then it draws until it can lay its whole rack at once, or until the pool is
 * empty.
 */
final class TableExpert {
    private TableExpert() {}

    static Move choose(SeatView view, Objective goal) {
        PublicState state = view.state();
        if (goal == Objective.CARDS || TableBaselineBots.canGoOut(view)) {
            return TableBaselineBots.simple(view);
        }
        if (state.stock() == 0) {
            return withoutPool(view);
        }
        if (state.hasOpened(view.seat())) {
            return Move.DRAW;
        }
        Cards withoutWilds = view.setup().withoutWilds(view.hand());
        return sparingly(view, worthLaid(view, withoutWilds) > 0 ? withoutWilds : view.hand(), 1);
    }

    /**
     * Chooses a move once the pool is empty. If everybody passes, the lowest rack wins, so this lays just enough to be
     * sure of having the lowest rack. If that is impossible, it lays all that it can.
     */
    private static Move withoutPool(SeatView view) {
        Setup setup = view.setup();
        int smallest = IntStream.range(0, setup.players)
                .filter(seat -> seat != view.seat())
                .map(view.state()::size)
                .min()
                .orElseThrow();
        int lowest = IntStream.of(view.unseen().cells())
                .map(setup.wilds::cost)
                .sorted()
                .limit(smallest)
                .sum();
        int excess = setup.cost(view.hand()) - lowest + 1;
        return excess <= 0 ? Move.PASS : sparingly(view, view.hand(), excess);
    }

    /**
     * Lays few tiles. It holds tiles back one at a time, as long as the tiles laid are still worth at least
     * {@code needed} points.
     */
    private static Move sparingly(SeatView view, Cards tiles, int needed) {
        Cards few = tiles;
        if (worthLaid(view, tiles) >= needed) {
            for (int tile : tiles.cells()) {
                few = worthLaid(view, few.without(tile)) >= needed ? few.without(tile) : few;
            }
        }
        return TableBaselineBots.laying(view, few);
    }

    private static int worthLaid(SeatView view, Cards tiles) {
        return view.setup().cost(tiles) - Measure.CARDS.penalty(Setup.loss(view.atTable(tiles)));
    }
}
