package dev.bestmove.rummy.search.model;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * The smallest melds that hold all the cards of a table meld, its <i>cores</i>. With no wild card that is the meld
 * itself; a wild card can move to another place, and leave its own to a card from the pool.
 */
public final class SmallestMelds {
    /** By card, how many there are to take. */
    private final IntUnaryOperator have;

    private final CompiledRules rules;
    private final StopCheck stop;
    private final PartialMeld lying;
    private final int wilds;
    private final List<PartialMeld> found = new ArrayList<>();

    private SmallestMelds(CompiledRules rules, IntUnaryOperator have, PartialMeld lying, StopCheck stop) {
        this.stop = stop;
        this.have = have;
        this.lying = lying;
        this.rules = rules;
        wilds = Integer.bitCount(lying.wilds);
    }

    /** The meld as it lies comes first, and then those that move the fewest wild cards, shortest first. */
    public static List<PartialMeld> of(PartialMeld lying, CompiledRules rules, IntUnaryOperator have, StopCheck stop) {
        boolean mayTurn = lying.isRun() && lying.size() == rules.ranks() && rules.aceHigh();
        return lying.wilds == 0 && !mayTurn ? List.of(lying) : new SmallestMelds(rules, have, lying, stop).list();
    }

    private List<PartialMeld> list() {
        int places = lying.places & ~lying.wilds;
        int[] reals = new int[Integer.bitCount(places)];
        for (int i = 0; i < reals.length; i++, places &= places - 1) {
            reals[i] = lying.card(Integer.numberOfTrailingZeros(places), rules);
        }
        for (int suit = 0; suit < rules.suits(); suit++) {
            int columns = columnsIn(suit, reals);
            int turned = columns & ~1 | 1 << rules.ranks();
            if (columns >= 0 && Integer.bitCount(columns) < reals.length) {
                runs(suit, turned | 1);
            } else if (columns >= 0) {
                runs(suit, columns);
                if (rules.aceHigh() && (columns & 1) != 0) {
                    runs(suit, turned);
                }
            }
        }
        for (int column = 0; rules.smallestSet() > 0 && column < rules.ranks(); column++) {
            int suits = suitsIn(column, reals);
            if (suits >= 0 && Integer.bitCount(suits) == reals.length) {
                grow(new PartialMeld(Meld.Kind.SET, column, lying.origin), suits, 0, rules.suits() - 1);
            }
        }
        found.removeIf(core -> core.kind == lying.kind
                && core.line == lying.line
                && core.places == lying.places
                && core.wilds == lying.wilds);
        found.sort((a, b) -> wildsMoved(a) != wildsMoved(b) ? wildsMoved(a) - wildsMoved(b) : a.size() - b.size());
        found.add(0, lying);
        return found;
    }

    private int wildsMoved(PartialMeld core) {
        return core.kind == lying.kind && core.line == lying.line ? Integer.bitCount(lying.wilds & ~core.wilds) : wilds;
    }

    /** A bit for each card's column, or -1 if one of them is in another suit. */
    private static int columnsIn(int suit, int[] cells) {
        int mask = 0;
        for (int cell : cells) {
            mask |= Cell.suit(cell) == suit ? 1 << Cell.column(cell) : -1;
        }
        return mask;
    }

    /** A bit for each card's suit, or -1 if one of them is in another column. */
    private static int suitsIn(int column, int[] cells) {
        int mask = 0;
        for (int cell : cells) {
            mask |= Cell.column(cell) == column ? 1 << Cell.suit(cell) : -1;
        }
        return mask;
    }

    private void runs(int suit, int own) {
        for (int first = 0; first < rules.columns() && (own & (1 << first) - 1) == 0; first++) {
            grow(new PartialMeld(Meld.Kind.RUN, suit, lying.origin), own, first, rules.columns() - 1);
        }
    }

    /** Fills a place with the meld's own card, a wild card or a card from the pool; a set may also skip it. */
    private void grow(PartialMeld draft, int own, int place, int last) {
        int least = draft.isRun() ? rules.shortestRun() : rules.smallestSet();
        if (own >> place == 0 && Integer.bitCount(draft.wilds) >= wilds && draft.size() >= least) {
            if (isSmallest(draft, own, least)) {
                found.add(draft);
            }
            return;
        }
        if (place > last || stop.spend(1)) {
            return;
        }
        boolean owned = (own >> place & 1) != 0;
        if (owned || have.applyAsInt(rules.wrap(draft.cell(place))) > 0) {
            grow(with(draft, place, false), own, place + 1, last);
        }
        if (!owned && Integer.bitCount(draft.wilds) < have.applyAsInt(Cell.JOKER)) {
            grow(with(draft, place, true), own, place + 1, last);
        }
        if (!owned && !draft.isRun()) {
            grow(draft, own, place + 1, last);
        }
    }

    /** Whether no card could be dropped from it; the sweep finds any larger meld by extending a smaller. */
    private boolean isSmallest(PartialMeld draft, int own, int least) {
        int loose = draft.isRun() ? 1 << draft.first() | 1 << draft.last() : draft.places;
        int needed = own | (Integer.bitCount(draft.wilds) == wilds ? draft.wilds : 0);
        return draft.size() == least || (loose & ~needed) == 0;
    }

    private static PartialMeld with(PartialMeld draft, int place, boolean wild) {
        PartialMeld longer = draft.copy();
        longer.add(draft.cell(place), wild);
        return longer;
    }
}
