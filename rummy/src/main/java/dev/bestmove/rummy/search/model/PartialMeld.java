package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.WildCards;
import java.util.function.IntConsumer;

/**
 * A meld under construction: the cells that it has, and which of them wild cards fill. It names no physical cards.
 * Mutable.
 */
public final class PartialMeld {

    public final Meld.Kind kind;
    /** The index of the table meld that this meld keeps together, or -1 for a new meld. */
    public final int origin;
    /**
     * A bit mask of the meld's <i>places</i>: the columns of a run, or the suits of a set. Wild cards beyond one card
     * of each suit take the bits above the suits.
     */
    public int places;
    /** A bit mask of the places that hold wild cards. */
    public int wilds;
    /** The suit of a run, or the column of a set. */
    public final int line;

    public PartialMeld(Meld.Kind kind, int line, int origin) {
        this.kind = kind;
        this.line = line;
        this.origin = origin;
    }

    /** Returns a table meld unchanged. {@code origin} is its index on the table. */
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
     * Adds a card. A wild card in a set is not tied to a suit, so if two cards need the same place, the wild card moves
     * to the next free place.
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

    /** Whether the meld has exactly {@code cards} cards, none of them wild. */
    public boolean isPlain(int cards) {
        return wilds == 0 && size() == cards;
    }

    /** Returns how many wild cards a set holds beyond one card of each suit. */
    int extraWilds() {
        return Integer.bitCount(places >> Cell.MAX_SUITS);
    }

    /** Returns the meld's places, lowest first. */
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

    /** Returns a copy of this run with the wild card at one end moved to the other end. */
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

    /** Returns the card that a place takes from the pool, which is {@link Cell#JOKER} for a wild card. */
    public int card(int place, CompiledRules rules) {
        return isWildAt(place) ? Cell.JOKER : rules.wrap(cell(place));
    }
}
