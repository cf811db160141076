package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;

/**
 * A card or tile, or a joker. There is one instance for each in each {@link Notation} and choice of colours. Immutable.
 */
public final class Card {
    /** Its {@link Cell}. */
    final int cell;

    /** Its {@link HandBits#of bit}. */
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

    /** The suit or colour, from 0, in the order of the notation; -1 for a joker. */
    public int suit() {
        return isJoker() ? -1 : Cell.suit(cell);
    }

    /** The rank, from 1; 0 for a joker. */
    public int rank() {
        return isJoker() ? 0 : Cell.rank(cell);
    }

    /** The card as we write it: {@code r7}, {@code 10C}, {@code J}. */
    @Override
    public String toString() {
        return name;
    }
}
