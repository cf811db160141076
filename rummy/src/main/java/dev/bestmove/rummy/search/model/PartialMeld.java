package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.WildCards;
import java.util.function.IntConsumer;

/** A meld under construction: its cells, and which of them hold wild cards. */
public final class PartialMeld {

    public final Meld.Kind kind;
    /** The index of the table meld that this keeps together, or -1. */
    public final int origin;
    /**
     * A bit for each column of a run, or each suit of a set. A set's further wild cards take the bits after the suits'.
     */
    public int places;
    /** Those of the places that hold wild cards. */
    public int wilds;
    /** The suit of a run, or the column of a set. */
    public final int line;

    public PartialMeld(Meld.Kind kind, int line, int origin) {
        this.kind = kind;
        this.line = line;
        this.origin = origin;
    }

    /** A table meld as it lies. */
    public static PartialMeld of(Group meld, int origin, WildCards wilds) {
        int first = meld.first();
        boolean run = meld.isRun();
        PartialMeld partial = new PartialMeld(meld.kind(), run ? Cell.suit(first) : Cell.column(first), origin);
        for (int i = 0; i < meld.size(); i++) {
            PlacedCard place = meld.places().get(i);
            partial.join(run ? Cell.along(first, i) : place.as(), wilds.isWild(place.card()), wilds.rules());
        }
        return partial;
    }

    PartialMeld copy() {
        PartialMeld copy = new PartialMeld(kind, line, origin);
        copy.places = places;
        copy.wilds = wilds;
        return copy;
    }

    public boolean isRun() {
        return kind == Meld.Kind.RUN;
    }

    public int cell(int place) {
        return isRun() ? Cell.of(place, line) : Cell.of(line, place < Cell.MAX_SUITS ? place : 0);
    }

    public void add(int cell, boolean wild) {
        assert line == (isRun() ? Cell.suit(cell) : Cell.column(cell)) : "the card is foreign to the meld";
        int bit = 1 << (isRun() ? Cell.column(cell) : Cell.suit(cell));
        places |= bit;
        wilds |= wild ? bit : 0;
    }

    /**
     * Adds a card. A wild card in a set is tied to no suit, so where two want one place, it takes the next that is
     * free.
     */
    public void join(int cell, boolean wild, CompiledRules rules) {
        int bit = 1 << Cell.suit(cell);
        if (isRun() || (places & bit) == 0) {
            add(cell, wild);
            return;
        }
        int free = Integer.lowestOneBit(~places & ((1 << rules.suits()) - 1 | -1 << Cell.MAX_SUITS));
        places |= free;
        wilds = (wild ? wilds : wilds & ~bit) | free;
    }

    public int size() {
        return Integer.bitCount(places);
    }

    /** Whether it has so many cards, and no wild one. */
    public boolean isPlain(int cards) {
        return wilds == 0 && size() == cards;
    }

    /** The wild cards of a set beyond a card of each suit. */
    int extraWilds() {
        return Integer.bitCount(places >> Cell.MAX_SUITS);
    }

    /** Its places, lowest first. */
    public int[] placeList() {
        int[] list = new int[size()];
        for (int i = 0, rest = places; rest != 0; rest &= rest - 1) {
            list[i++] = Integer.numberOfTrailingZeros(rest);
        }
        return list;
    }

    public boolean isWildAt(int place) {
        return (wilds >> place & 1) != 0;
    }

    /** The same run with the wild card at one end moved to the other. */
    public PartialMeld withWildMoved(int from, int to) {
        assert isRun() && isWildAt(from) && (places >> to & 1) == 0;
        PartialMeld moved = copy();
        moved.places ^= 1 << from | 1 << to;
        moved.wilds ^= 1 << from | 1 << to;
        return moved;
    }

    public int first() {
        return Integer.numberOfTrailingZeros(places);
    }

    public int last() {
        return 31 - Integer.numberOfLeadingZeros(places);
    }

    public void forEachCard(CompiledRules rules, IntConsumer action) {
        for (int rest = places; rest != 0; rest &= rest - 1) {
            action.accept(card(Integer.numberOfTrailingZeros(rest), rules));
        }
    }

    /** The cell of the card that a place takes from the pool. */
    public int card(int place, CompiledRules rules) {
        return isWildAt(place) ? Cell.JOKER : rules.wrap(cell(place));
    }
}
