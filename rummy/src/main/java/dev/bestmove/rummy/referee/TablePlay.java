package dev.bestmove.rummy.referee;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.search.Solver;
import dev.bestmove.rummy.text.Deck;
import java.util.ArrayList;
import java.util.List;

/** Checks a new table against the old: nothing leaves it, something joins it, and an opening is one. */
final class TablePlay {
    private TablePlay() {}

    /** The groups are known to be melds. */
    static void check(Board board, List<Group> after) {
        Setup setup = board.setup;
        Deck deck = setup.rules.deck;
        Cards cards = Cards.in(after);
        Cards missing = board.onTable.minus(cards);
        if (!missing.isEmpty()) {
            int[] cells = missing.cells();
            throw Legality.broken(
                    "a play names the whole table, and nothing may leave it; this lacks " + deck.spaced(cells));
        }
        Cards laid = cards.minus(board.onTable);
        if (laid.isEmpty()) {
            throw Legality.broken("a play must lay at least one " + deck.noun() + " from the rack");
        }
        if (laid.size() > board.size(board.turn)) {
            throw Legality.broken("the rack has only " + Words.count(board.size(board.turn), deck.noun()));
        }
        if (!board.hasOpened(board.turn)) {
            int worth = setup.rules.turn.has(Feature.OPENING_USES_TABLE) ? bestWorth(setup, laid) : worth(board, after);
            if (worth < setup.rules.turn.opening()) {
                throw Legality.broken("an opening needs melds worth " + setup.rules.turn.opening()
                        + " from the rack alone; these are worth " + worth);
            }
        }
        if (setup.rules.turn.has(Feature.BOUND_JOKERS)) {
            BoundJokers.check(setup, setup.problem(laid, board.table, Measure.CARDS, true), after);
        }
    }

    /** The opening may have been rearranged since, so any melds of the cards laid will do. */
    private static int bestWorth(Setup setup, Cards laid) {
        return Solver.lend(
                Effort.FULL, solver -> solver.openingWorth(setup.problem(laid, List.of(), Measure.CARDS, false)));
    }

    /** What the new melds are worth, where the old ones must be left alone. */
    private static int worth(Board board, List<Group> after) {
        List<Group> fresh = new ArrayList<>(after);
        for (Group old : board.table) {
            int at = 0;
            while (at < fresh.size() && !isSame(old, fresh.get(at))) {
                at++;
            }
            if (at == fresh.size()) {
                throw Legality.broken("a player who has not opened may not change the table's melds, such as "
                        + board.setup.rules.deck.spaced(old));
            }
            fresh.remove(at);
        }
        int worth = 0;
        for (Group meld : fresh) {
            for (PlacedCard place : meld.places()) {
                worth += board.setup.rules.turn.cost(Cell.rank(place.as()));
            }
        }
        return worth;
    }

    /** A wild card in a set is tied to no suit. */
    private static boolean isSame(Group one, Group other) {
        return one.kind() == other.kind()
                && one.size() == other.size()
                && (one.isRun() ? one.first() == other.first() : Cell.rank(one.first()) == Cell.rank(other.first()))
                && Cards.in(List.of(one)).equals(Cards.in(List.of(other)));
    }
}
