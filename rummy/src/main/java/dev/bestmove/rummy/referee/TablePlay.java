package dev.bestmove.rummy.referee;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.text.Deck;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks a new table against the old: nothing leaves it, something joins it, and an opening is one. */
final class TablePlay {
    private TablePlay() {}

    /**
     * Decides what the jokers of a typed play stand for, given each meld's readings with the typed order first. An
     * opening gets the first reading that is legal. If there is none, it gets the one nearest to being legal, so that
     * the error tells what is really lacking. Any other play is read as it was typed.
     */
    static List<Group> chooseReading(Board board, List<List<Group>> readings) {
        List<Group> nearest = readings.stream().map(meld -> meld.get(0)).toList();
        if (board.hasOpened(board.turn) || board.phase != Board.Phase.PLAY) {
            return nearest;
        }
        // A whole deal has four jokers at most, so there are few tables to try.
        int tables = readings.stream().mapToInt(List::size).reduce(1, (product, size) -> product * size);
        int most = 0;
        for (int number = 0; tables > 1 && number < tables; number++) {
            List<Group> table = new ArrayList<>();
            int rest = number;
            for (List<Group> meld : readings) {
                table.add(meld.get(rest % meld.size()));
                rest /= meld.size();
            }
            if (isLegal(board, table)) {
                return table;
            }
            List<Group> fresh = new ArrayList<>(table);
            if (removeOldMelds(board, fresh) == null && worth(board, fresh) > most) {
                most = worth(board, fresh);
                nearest = table;
            }
        }
        return nearest;
    }

    private static boolean isLegal(Board board, List<Group> after) {
        try {
            check(board, after);
            return true;
        } catch (InputException illegal) {
            return false;
        }
    }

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
            int worth = setup.rules.turn.has(Feature.OPENING_USES_TABLE)
                    ? bestWorth(setup, laid)
                    : worth(board, newMelds(board, after));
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
        return StopScope.solve(solver -> solver.openingWorth(setup.problem(laid, List.of(), Measure.CARDS, false)));
    }

    /** The melds that a play adds, where it must leave the old ones alone. */
    private static List<Group> newMelds(Board board, List<Group> after) {
        List<Group> fresh = new ArrayList<>(after);
        Group changed = removeOldMelds(board, fresh);
        if (changed != null) {
            throw Legality.broken("a player who has not opened may not change the table's melds, such as "
                    + board.setup.rules.deck.spaced(changed));
        }
        return fresh;
    }

    /** Removes the table's melds from a list. Returns the first that is not in it, or null if all are. */
    private static @Nullable Group removeOldMelds(Board board, List<Group> melds) {
        for (Group old : board.table) {
            int at = 0;
            while (at < melds.size() && !isSame(old, melds.get(at))) {
                at++;
            }
            if (at == melds.size()) {
                return old;
            }
            melds.remove(at);
        }
        return null;
    }

    private static int worth(Board board, List<Group> fresh) {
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
