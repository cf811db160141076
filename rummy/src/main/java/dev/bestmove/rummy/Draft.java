package dev.bestmove.rummy;

import java.util.function.IntConsumer;

/** A meld under construction: its cells, and which of them hold wild cards. */
final class Draft {
    /** A set's wild cards beyond one card of each suit take the bits from 8 up. */
    static final int MOST_EXTRA_WILDS = 23;

    final Meld.Kind kind;
    /** The index of the table meld that this keeps together, or -1. */
    final int origin;
    /** A bit for each column of a run, or each suit of a set. */
    int places;
    /** Those of the places that hold wild cards. */
    int wilds;
    /** The suit of a run, or the column of a set. */
    final int line;

    Draft(Meld.Kind kind, int line, int origin) {
        this.kind = kind;
        this.line = line;
        this.origin = origin;
    }

    /** A table meld as it lies. */
    static Draft of(Meld meld, int origin, WildCards wilds) {
        int first = meld.places().get(0).as().cell;
        boolean run = meld.kind() == Meld.Kind.RUN;
        Draft draft = new Draft(meld.kind(), run ? first & 7 : first >> 3, origin);
        for (int i = 0; i < meld.places().size(); i++) {
            Meld.Place place = meld.places().get(i);
            draft.join(run ? first + 8 * i : place.as().cell, wilds.isWild(place.card()), wilds.rules());
        }
        return draft;
    }

    Draft copy() {
        Draft copy = new Draft(kind, line, origin);
        copy.places = places;
        copy.wilds = wilds;
        return copy;
    }

    boolean isRun() {
        return kind == Meld.Kind.RUN;
    }

    int cell(int place) {
        return isRun() ? place << 3 | line : line << 3 | (place < 8 ? place : 0);
    }

    void add(int cell, boolean wild) {
        int bit = 1 << (isRun() ? cell >> 3 : cell & 7);
        places |= bit;
        wilds |= wild ? bit : 0;
    }

    /** Adds a card. A wild card in a set is tied to no suit, so where two want one place, it takes the next that is free. */
    void join(int cell, boolean wild, Rules rules) {
        int bit = 1 << (cell & 7);
        if (isRun() || (places & bit) == 0) {
            add(cell, wild);
            return;
        }
        int free = Integer.lowestOneBit(~places & ((1 << rules.suits()) - 1 | -1 << 8));
        places |= free;
        wilds = (wild ? wilds : wilds & ~bit) | free;
    }

    int size() {
        return Integer.bitCount(places);
    }

    int first() {
        return Integer.numberOfTrailingZeros(places);
    }

    int last() {
        return 31 - Integer.numberOfLeadingZeros(places);
    }

    void forEachCard(Rules rules, IntConsumer action) {
        for (int rest = places; rest != 0; rest &= rest - 1) {
            action.accept(card(Integer.numberOfTrailingZeros(rest), rules));
        }
    }

    /** The cell of the card that a place takes from the stock. */
    int card(int place, Rules rules) {
        return (wilds >> place & 1) != 0 ? Card.JOKER : rules.wrap(cell(place));
    }
}
