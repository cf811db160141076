package dev.bestmove.match3.grid;

/**
 * Encodes a swap as an {@code int}. The code holds the {@link BitIndex} of the swap's left or lower cell, called its
 * corner, and a flag for whether the other cell is above the corner or to its right. The code is also the swap's bit
 * index in a scan's mask of legal swaps.
 *
 * <pre>
 *   bits   7 and up   6        0..5
 *          word       upward   bit
 * </pre>
 */
public final class SwapCode {
    private SwapCode() {}

    /** The word of a mask of swaps that holds the horizontal swaps for one word of the grid. */
    public static int rightward(int word) {
        return 2 * word;
    }

    /** The word of a mask of swaps that holds the vertical swaps for one word of the grid. */
    public static int upward(int word) {
        return 2 * word + 1;
    }

    /** The code for swapping two neighbouring cells. {@code from} must be the upper or left one. */
    public static int of(int from, int to, boolean sideways) {
        return sideways
                ? BitIndex.of(rightward(BitIndex.word(from)), BitIndex.bit(from))
                : BitIndex.of(upward(BitIndex.word(to)), BitIndex.bit(to));
    }

    /** The bit index of the swap's left or lower cell. */
    public static int corner(int code) {
        return BitIndex.of(word(code), BitIndex.bit(code));
    }

    /** The bit index of the swap's left or upper cell, which comes first in reading order. */
    public static int from(int code) {
        return corner(code) + upwards(code);
    }

    /** The bit index of the swap's right or lower cell. */
    public static int to(int code, Terrain terrain) {
        int corner = corner(code);
        // The direction is unpredictable, so this uses a mask in place of a branch.
        return corner + (terrain.stepRight(corner) & upwards(code) - 1);
    }

    public static int word(int code) {
        return code >> 7;
    }

    /** 1 for a vertical swap, and 0 for a horizontal one. */
    public static int upwards(int code) {
        return code >> 6 & 1;
    }

    /** The inverse of {@link #readingOrder}. Returns -1 if the second cell is a wall, a gap, or off the board. */
    public static int inReadingOrder(int order, Terrain terrain) {
        int from = terrain.bitIndexAt(order / 2);
        int to = terrain.neighbour(from, 1 - order % 2, -(order % 2));
        return to == BitIndex.NONE ? -1 : of(from, to, order % 2 == 0);
    }

    /** A number by which swaps sort in the reading order of their cells. It is also the swap's action number. */
    public static int readingOrder(int code, Terrain terrain) {
        return 2 * terrain.readingIndex(from(code)) + upwards(code);
    }
}
