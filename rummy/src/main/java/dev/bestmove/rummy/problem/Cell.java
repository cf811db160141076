package dev.bestmove.rummy.problem;

/**
 * A card's face as one number, {@code column * 8 + suit}, which also indexes every table by card.
 *
 * <p>Column 0 is rank 1. Where 1 may follow the highest rank, one more column holds the 1s that lie there. Cells sort
 * by column and then by suit, and the joker comes last.
 */
public final class Cell {
    public static final int MAX_SUITS = 8;
    public static final int MAX_COLUMNS = 32;
    /** The length of a table by cell. */
    public static final int COUNT = MAX_SUITS * MAX_COLUMNS;
    /** The printed joker and, in a search, every wild card. */
    public static final int JOKER = COUNT - 1;

    public static final int NONE = -1;

    private Cell() {}

    public static int of(int column, int suit) {
        assert suit >= 0 && suit < MAX_SUITS;
        return column << 3 | suit;
    }

    /** The first cell of a column, which is also the number of cells before it. */
    public static int first(int column) {
        return column << 3;
    }

    public static int column(int cell) {
        return cell >> 3;
    }

    public static int rank(int cell) {
        return column(cell) + 1;
    }

    public static int suit(int cell) {
        return cell & 7;
    }

    /** The cell so many columns on in the same suit. It is negative before the first column. */
    public static int along(int cell, int columns) {
        return cell + (columns << 3);
    }

    /** The cell in the next column of the same suit. */
    public static int next(int cell) {
        return along(cell, 1);
    }

    public static int withSuit(int cell, int suit) {
        return of(column(cell), suit);
    }
}
