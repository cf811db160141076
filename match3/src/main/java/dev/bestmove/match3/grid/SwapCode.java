package dev.bestmove.match3.grid;

/**
 * A swap as one number, which is its bit in {@code Scan.swaps}: the spot of its left or lower cell, and whether the
 * other cell is above that one or to its right.
 *
 * <pre>
 *   bits   7 and up   6        0..5
 *          word       upward   bit
 * </pre>
 */
public final class SwapCode {
    private SwapCode() {}

    /** The index in {@code Scan.swaps} of a word's swaps to the right. */
    public static int rightward(int word) {
        return 2 * word;
    }

    public static int upward(int word) {
        return 2 * word + 1;
    }

    /** The swap of two neighbours, the earlier in reading order first. */
    public static int of(int from, int to, boolean sideways) {
        return sideways
                ? BitIndex.of(rightward(BitIndex.word(from)), BitIndex.bit(from))
                : BitIndex.of(upward(BitIndex.word(to)), BitIndex.bit(to));
    }

    /** The spot of its left or lower cell. */
    public static int corner(int code) {
        return BitIndex.of(word(code), BitIndex.bit(code));
    }

    /** The spot that comes first in reading order. */
    public static int from(int code) {
        return corner(code) + upwards(code);
    }

    public static int to(int code, Terrain terrain) {
        int corner = corner(code);
        // The direction is as good as random, so there is no branch on it.
        return corner + (terrain.stepRight(corner) & upwards(code) - 1);
    }

    public static int word(int code) {
        return code >> 7;
    }

    /** 1 if its other cell is above its corner, and otherwise 0. */
    public static int upwards(int code) {
        return code >> 6 & 1;
    }

    /** The swap with this {@link #readingOrder}, or -1 if one of its cells is no cell. */
    public static int inReadingOrder(int order, Terrain terrain) {
        int from = terrain.bitIndexAt(order / 2);
        int to = terrain.neighbour(from, 1 - order % 2, -(order % 2));
        return to == BitIndex.NONE ? -1 : of(from, to, order % 2 == 0);
    }

    /** Swaps sort by this as their cells do in reading order. */
    public static int readingOrder(int code, Terrain terrain) {
        return 2 * terrain.readingIndex(from(code)) + upwards(code);
    }
}
