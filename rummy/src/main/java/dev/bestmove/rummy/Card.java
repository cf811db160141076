package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;

/**
 * A playing card, a tile or a joker. Get cards from {@link Rules#deck()} or {@link Hand#cards()}. Immutable.
 *
 * <p>Each card has a single instance for each {@link Notation} and choice of tile colours. So two copies of a card in a
 * deck are the same object, and are equal.
 */
public final class Card {
    /** The card's {@link Cell}. */
    final int cell;

    /** The card's {@link HandBits#of bit}. */
    final long bit;

    private final String name;

    Card(int cell, String name) {
        this.cell = cell;
        this.name = name;
        bit = HandBits.of(cell);
    }

    /** Whether this is a printed joker, which has no suit or rank. */
    public boolean isJoker() {
        return cell == Cell.JOKER;
    }

    /**
     * Returns the suit or colour, counted from 0 in the order that the {@link Notation} lists them. Returns -1 for a
     * joker.
     */
    public int suit() {
        return isJoker() ? -1 : Cell.suit(cell);
    }

    /** Returns the rank, counted from 1, so that an ace is 1 and a king is 13. Returns 0 for a joker. */
    public int rank() {
        return isJoker() ? 0 : Cell.rank(cell);
    }

    /** Returns the card's standard name, such as {@code r7}, {@code 10C}, or {@code J} for a joker. */
    @Override
    public String toString() {
        return name;
    }
}
