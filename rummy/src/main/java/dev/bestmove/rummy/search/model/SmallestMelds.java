package dev.bestmove.rummy.search.model;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Lists the ways to keep a table meld together: the minimal melds that contain all its cards. Both solvers use the list
 * when they try to leave table melds intact.
 *
 * <p>A meld with no wild card normally has one such form, itself. A wild card can move to another place in the meld,
 * while a card from the pool takes its old place.
 */
public final class SmallestMelds {
    /** Gives the number of copies of a card that the pool has. */
    private final IntUnaryOperator have;

    private final CompiledRules rules;
    private final StopCheck stop;
    private final PartialMeld original;
    private final int wilds;
    private final List<PartialMeld> found = new ArrayList<>();

    private SmallestMelds(CompiledRules rules, IntUnaryOperator have, PartialMeld original, StopCheck stop) {
        this.stop = stop;
        this.have = have;
        this.original = original;
        this.rules = rules;
        wilds = Integer.bitCount(original.wilds);
    }

    /**
     * Returns the forms of a meld. The original comes first. The others are ordered by the number of wild cards moved,
     * then by length.
     */
    public static List<PartialMeld> of(
            PartialMeld original, CompiledRules rules, IntUnaryOperator have, StopCheck stop) {
        boolean oneMayChangeEnds = original.isRun() && original.size() == rules.ranks() && rules.aceHigh();
        return original.wilds == 0 && !oneMayChangeEnds
                ? List.of(original)
                : new SmallestMelds(rules, have, original, stop).list();
    }

    private List<PartialMeld> list() {
        int places = original.places & ~original.wilds;
        int[] reals = new int[Integer.bitCount(places)];
        for (int i = 0; i < reals.length; i++, places &= places - 1) {
            reals[i] = original.card(Integer.numberOfTrailingZeros(places), rules);
        }
        for (int suit = 0; suit < rules.suits(); suit++) {
            int columns = columnsIn(suit, reals);
            int withHighOne = columns & ~1 | 1 << rules.ranks();
            if (columns >= 0 && Integer.bitCount(columns) < reals.length) {
                runs(suit, withHighOne | 1);
            } else if (columns >= 0) {
                runs(suit, columns);
                if (rules.aceHigh() && (columns & 1) != 0) {
                    runs(suit, withHighOne);
                }
            }
        }
        for (int column = 0; rules.smallestSet() > 0 && column < rules.ranks(); column++) {
            int suits = suitsIn(column, reals);
            if (suits >= 0 && Integer.bitCount(suits) == reals.length) {
                grow(new PartialMeld(Meld.Kind.SET, column, original.origin), suits, 0, rules.suits() - 1);
            }
        }
        found.removeIf(keptMeld -> keptMeld.kind == original.kind
                && keptMeld.line == original.line
                && keptMeld.places == original.places
                && keptMeld.wilds == original.wilds);
        found.sort((a, b) -> wildsMoved(a) != wildsMoved(b) ? wildsMoved(a) - wildsMoved(b) : a.size() - b.size());
        found.add(0, original);
        return found;
    }

    private int wildsMoved(PartialMeld keptMeld) {
        return keptMeld.kind == original.kind && keptMeld.line == original.line
                ? Integer.bitCount(original.wilds & ~keptMeld.wilds)
                : wilds;
    }

    /** Returns a bit mask of the cards' columns, or -1 if a card is in another suit. */
    private static int columnsIn(int suit, int[] cells) {
        int mask = 0;
        for (int cell : cells) {
            mask |= Cell.suit(cell) == suit ? 1 << Cell.column(cell) : -1;
        }
        return mask;
    }

    /** Returns a bit mask of the cards' suits, or -1 if a card is in another column. */
    private static int suitsIn(int column, int[] cells) {
        int mask = 0;
        for (int cell : cells) {
            mask |= Cell.column(cell) == column ? 1 << Cell.suit(cell) : -1;
        }
        return mask;
    }

    private void runs(int suit, int own) {
        for (int first = 0; first < rules.columns() && (own & (1 << first) - 1) == 0; first++) {
            grow(new PartialMeld(Meld.Kind.RUN, suit, original.origin), own, first, rules.columns() - 1);
        }
    }

    /**
     * Tries filling a place with the meld's own card, a card from the pool or a wild card. A set may also skip the
     * place.
     */
    private void grow(PartialMeld partial, int own, int place, int last) {
        int least = partial.isRun() ? rules.shortestRun() : rules.smallestSet();
        if (own >> place == 0 && Integer.bitCount(partial.wilds) >= wilds && partial.size() >= least) {
            if (isSmallest(partial, own, least)) {
                found.add(partial);
            }
            return;
        }
        if (place > last || stop.spend(1)) {
            return;
        }
        boolean owned = (own >> place & 1) != 0;
        if (owned || have.applyAsInt(rules.wrap(partial.cell(place))) > 0) {
            grow(with(partial, place, false), own, place + 1, last);
        }
        if (!owned && Integer.bitCount(partial.wilds) < have.applyAsInt(Cell.JOKER)) {
            grow(with(partial, place, true), own, place + 1, last);
        }
        if (!owned && !partial.isRun()) {
            grow(partial, own, place + 1, last);
        }
    }

    /**
     * Whether no card could be removed from the meld. Larger melds are not needed, because the sweep can extend a
     * minimal one.
     */
    private boolean isSmallest(PartialMeld partial, int own, int least) {
        int loose = partial.isRun() ? 1 << partial.first() | 1 << partial.last() : partial.places;
        int needed = own | (Integer.bitCount(partial.wilds) == wilds ? partial.wilds : 0);
        return partial.size() == least || (loose & ~needed) == 0;
    }

    private static PartialMeld with(PartialMeld partial, int place, boolean wild) {
        PartialMeld longer = partial.copy();
        longer.add(partial.cell(place), wild);
        return longer;
    }
}
