package dev.bestmove.match3.grid;

/**
 * What a cell holds, as a small number. A piece is its colour in bits 0 to 3 and its kind in bits 4 and 5; anything
 * else is 0 or from 64 to 255. The number of any {@link Blocker} on the cell is in the bits from 8 up.
 */
public final class CellCode {
    public static final int EMPTY = 0;
    public static final int COLOUR = 15;
    /** The first of four pieces with no colour. No colour has bits 2 and 3 both set. */
    public static final int ITEM = 12;

    public static final int FLYER = 13;
    /** Stands for a piece whose colour is not known yet. */
    public static final int BLANK = 14;

    public static final int COLOUR_BOMB = 15;

    public static final int ROW_STRIPE = 1 << 4;
    public static final int COLUMN_STRIPE = 2 << 4;
    public static final int BOMB = 3 << 4;
    public static final int KIND = 3 << 4;
    public static final int GAP = 64;
    public static final int WALL = 65;
    /** In a level: a piece to be dealt. */
    public static final int RANDOM = 66;
    /** Plus the number of layers. */
    public static final int CRATE = 80;

    private static final int BLOCKER_SHIFT = 8;

    private CellCode() {}

    public static int blocked(int code, int blocker) {
        return code | blocker << BLOCKER_SHIFT;
    }

    /** The number of the blocker on it, or 0. */
    public static int blocker(int code) {
        return code >> BLOCKER_SHIFT;
    }

    /** The code without its blocker. */
    public static int content(int code) {
        return code & (1 << BLOCKER_SHIFT) - 1;
    }

    /** Where four planes of colour bits spell an item. */
    public static long items(long a, long b, long c, long d) {
        return c & d & ~(a | b);
    }

    public static boolean isPiece(int code) {
        return code > EMPTY && code < GAP;
    }

    public static boolean isSpecial(int code) {
        return code == FLYER || code >= COLOUR_BOMB && code < GAP;
    }

    /** The colour, 1 to 9, or 0 for anything that makes no lines. */
    public static int colour(int code) {
        return content(code) < GAP && (code & COLOUR) < ITEM ? code & COLOUR : 0;
    }

    /** 0 for a plain piece, and then 1 to 3 for a row stripe, a column stripe and a bomb. */
    public static int kindNumber(int piece) {
        return piece >> 4;
    }

    public static int piece(int colour, int kindNumber) {
        return colour | kindNumber << 4;
    }
}
