package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import java.util.stream.IntStream;

/**
 * The expert at a shared table. Whether a rack can go out depends only on its tiles and the table's together, so laying
 * some of them early gains nothing, and gives the others more to build on. So it opens with as few tiles as it can, and
 * then draws, until the whole rack can be laid at once or the pool is empty.
 */
final class TableExpert {
    private TableExpert() {}

    static Move choose(Sight sight) {
        Board board = sight.board();
        if (TableYardsticks.canGoOut(sight)) {
            return TableYardsticks.simple(sight);
        }
        if (board.stock() == 0) {
            return withoutPool(sight);
        }
        if (board.hasOpened(sight.seat())) {
            return Move.DRAW;
        }
        Cards tame = sight.setup().tame(sight.hand());
        return sparingly(sight, worthLaid(sight, tame) > 0 ? tame : sight.hand(), 1);
    }

    /** If all pass, the lowest rack wins. So it lays what makes its own surely the lowest, or else all that it can. */
    private static Move withoutPool(Sight sight) {
        Setup setup = sight.setup();
        int smallest = IntStream.range(0, setup.players)
                .filter(seat -> seat != sight.seat())
                .map(sight.board()::size)
                .min()
                .orElseThrow();
        int lowest = IntStream.of(sight.unseen().cells())
                .map(setup.wilds::cost)
                .sorted()
                .limit(smallest)
                .sum();
        int excess = setup.cost(sight.hand()) - lowest + 1;
        return excess <= 0 ? Move.PASS : sparingly(sight, sight.hand(), excess);
    }

    /** Holds back one tile after another, as long as the rest still shed so much of the penalty. */
    private static Move sparingly(Sight sight, Cards tiles, int needed) {
        Cards few = tiles;
        if (worthLaid(sight, tiles) >= needed) {
            for (int tile : tiles.cells()) {
                few = worthLaid(sight, few.without(tile)) >= needed ? few.without(tile) : few;
            }
        }
        return TableYardsticks.laying(sight, few);
    }

    private static int worthLaid(Sight sight, Cards tiles) {
        return sight.setup().cost(tiles) - Measure.CARDS.penalty(Setup.loss(sight.atTable(tiles)));
    }
}
