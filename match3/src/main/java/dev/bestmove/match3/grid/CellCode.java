package dev.bestmove.match3.grid;

/**
 * Encodes the contents of a cell as an {@code int}.
 *
 * <p>A piece has its colour in bits 0 to 3, and its kind (plain, striped or bomb) in bits 4 and 5. An empty cell is 0.
 * Gaps, walls, crates and pieces still to be dealt have codes from 64 to 255. Bits 8 and up hold the number of any
 * {@link Blocker} on the cell.
 */
public final class CellCode {
    public static final int EMPTY = 0;
    /** The mask for a piece's colour bits. */
    public static final int COLOUR = 15;
    /** The first of the four colourless pieces, 12 to 15. These have bits 2 and 3 both set, which no colour has. */
    public static final int ITEM = 12;

    public static final int FLYER = 13;
    /** A placeholder for a new piece whose colour is unknown. It falls, but makes no lines. */
    public static final int BLANK = 14;

    public static final int COLOUR_BOMB = 15;

    public static final int ROW_STRIPE = 1 << 4;
    public static final int COLUMN_STRIPE = 2 << 4;
    public static final int BOMB = 3 << 4;
    public static final int KIND = 3 << 4;
    public static final int GAP = 64;
    public static final int WALL = 65;
    /** A cell of a level that is dealt a random piece. */
    public static final int RANDOM = 66;
    /** A crate's code is this value plus its number of layers. */
    public static final int CRATE = 80;

    private static final int BLOCKER_SHIFT = 8;

    private CellCode() {}

    public static int blocked(int code, int blocker) {
        return code | blocker << BLOCKER_SHIFT;
    }

    /** The number of the blocker in a code, or 0 if there is none. */
    public static int blocker(int code) {
        return code >> BLOCKER_SHIFT;
    }

    /** The code without its blocker. */
    public static int content(int code) {
        return code & (1 << BLOCKER_SHIFT) - 1;
    }

    /** The cells that hold an item, given one word from each of the four colour planes. */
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
