package dev.bestmove.rummy.games;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.text.Deck;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks a play on a shared table by comparing the new table with the old one. No tile may leave the table, at least
 * one must join it, and a player's first play must be a valid opening.
 */
final class TablePlay {
    private TablePlay() {}

    /**
     * Decides what the jokers in a typed opening stand for, given the possible readings of each meld. It returns the
     * first reading that is legal. If none is, it returns the one that is worth the most, so that the error tells the
     * player what is really missing.
     */
    static List<Group> readOpening(PublicState state, List<List<Group>> readings, List<Group> asTyped) {
        List<Group> nearest = asTyped;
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
            if (isLegal(state, table)) {
                return table;
            }
            List<Group> fresh = new ArrayList<>(table);
            if (removeOldMelds(state, fresh) == null && worth(state, fresh) > most) {
                most = worth(state, fresh);
                nearest = table;
            }
        }
        return nearest;
    }

    private static boolean isLegal(PublicState state, List<Group> after) {
        try {
            check(state, after);
            return true;
        } catch (InputException illegal) {
            return false;
        }
    }

    /** Throws if the play is illegal. Each group is already known to be a valid meld. */
    static void check(PublicState state, List<Group> after) {
        Setup setup = state.setup;
        Deck deck = setup.rules.deck;
        Cards cards = Cards.in(after);
        Cards missing = state.onTable().minus(cards);
        if (!missing.isEmpty()) {
            int[] cells = missing.cells();
            throw Legality.broken(
                    "a play names the whole table, and nothing may leave it; this lacks " + deck.spaced(cells));
        }
        Cards laid = cards.minus(state.onTable());
        if (laid.isEmpty()) {
            throw Legality.broken("a play must lay at least one " + deck.noun() + " from the rack");
        }
        if (laid.size() > state.size(state.turn())) {
            throw Legality.broken("the rack has only " + Words.count(state.size(state.turn()), deck.noun()));
        }
        if (!state.hasOpened(state.turn())) {
            int worth = setup.rules.turn.has(Feature.OPENING_USES_TABLE)
                    ? bestWorth(setup, laid)
                    : worth(state, newMelds(state, after));
            if (worth < setup.rules.turn.opening()) {
                throw Legality.broken("an opening needs melds worth " + setup.rules.turn.opening()
                        + " from the rack alone; these are worth " + worth);
            }
        }
        if (setup.rules.turn.has(Feature.BOUND_JOKERS)) {
            BoundJokers.check(setup, setup.problem(laid, state.table(), Measure.CARDS, true), after);
        }
    }

    /**
     * Returns what the laid tiles are worth as an opening, in their best melds. The melds on the table are ignored,
     * because the player may have rearranged them in the same turn.
     */
    private static int bestWorth(Setup setup, Cards laid) {
        return StopScope.solve(solver -> solver.openingWorth(setup.problem(laid, List.of(), Measure.CARDS, false)));
    }

    /** The melds that a play adds. Throws if it changed any of the table's old melds. */
    private static List<Group> newMelds(PublicState state, List<Group> after) {
        List<Group> fresh = new ArrayList<>(after);
        Group changed = removeOldMelds(state, fresh);
        if (changed != null) {
            throw Legality.broken("a player who has not opened may not change the table's melds, such as "
                    + state.setup.rules.deck.spaced(changed));
        }
        return fresh;
    }

    /** Removes the table's melds from a list. Returns the first that is not in it, or null if all are. */
    private static @Nullable Group removeOldMelds(PublicState state, List<Group> melds) {
        for (Group old : state.table()) {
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

    private static int worth(PublicState state, List<Group> fresh) {
        int worth = 0;
        for (Group meld : fresh) {
            for (PlacedCard place : meld.places()) {
                worth += state.setup.rules.turn.cost(Cell.rank(place.as()));
            }
        }
        return worth;
    }

    /** Whether two melds are the same. It does not matter which suit a joker in a set stands for. */
    private static boolean isSame(Group one, Group other) {
        return one.kind() == other.kind()
                && one.size() == other.size()
                && (one.isRun() ? one.first() == other.first() : Cell.rank(one.first()) == Cell.rank(other.first()))
                && Cards.in(List.of(one)).equals(Cards.in(List.of(other)));
    }
}
