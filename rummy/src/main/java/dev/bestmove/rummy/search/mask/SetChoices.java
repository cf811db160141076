package dev.bestmove.rummy.search.mask;

import java.util.Arrays;

/**
 * A precomputed table of the ways to lay sets in one column of a {@link MaskSweep}, with the choices that lay the most
 * tiles first.
 *
 * <p>Two kinds of choice are left out, because another is always as good. A set never holds a wild card where a tile of
 * the column could go, since the wild card could go to that tile's meld instead. A set never has one tile and two wild
 * cards, since they can be laid as a run.
 *
 * <p>A choice is packed into an int. Each four-bit field has one bit for each suit.
 *
 * <pre>
 *   bits   18..19   16..17   12..15      8..11      4..7        0..3
 *          sets     wilds    could be    could      two stay    one or more
 *                            spared      join       out         stay out
 * </pre>
 */
final class SetChoices {
    private static final int[][] BY_COLUMN = new int[256][];

    static {
        for (int once = 0; once <= TileBits.COLUMN; once++) {
            for (int twice = 0; twice <= TileBits.COLUMN; twice++) {
                BY_COLUMN[twice << 4 | once] = (twice & ~once) == 0 ? list(once, twice) : new int[0];
            }
        }
    }

    private SetChoices() {}

    /**
     * Returns the choices for a column, given the suits that have at least one tile and the suits that have two. The
     * last choice lays no set.
     */
    static int[] of(int once, int twice) {
        return BY_COLUMN[twice << 4 | once];
    }

    private static int[] list(int once, int twice) {
        int[] choices = new int[32];
        int count = 0;
        for (int sets = twice == 0 ? 1 : 2; sets > 0; sets--) {
            int most = Integer.bitCount(once) + (sets == 2 ? Integer.bitCount(twice) : 0);
            for (int tiles = most; tiles >= Math.min(most, 3 * sets) && tiles >= 2 * sets; tiles--) {
                // The suits that give a tile, and those that give two.
                for (int one = once; one > 0; one = one - 1 & once) {
                    for (int two = sets == 2 ? twice & one : 0; ; two = two - 1 & twice & one) {
                        if (Integer.bitCount(one) + Integer.bitCount(two) == tiles) {
                            choices[count++] = (once & ~(one & ~twice) & ~two)
                                    | (twice & ~one) << 4
                                    | (~(sets == 2 ? two : one) & TileBits.COLUMN) << 8
                                    | (tiles > 3 * sets ? one : 0) << 12
                                    | Math.max(0, 3 * sets - tiles) << 16
                                    | sets << 18;
                        }
                        if (two == 0) {
                            break;
                        }
                    }
                }
            }
        }
        choices[count++] = once | twice << 4;
        return Arrays.copyOf(choices, count);
    }

    /** Returns the suits with at least one tile that stays out of the sets. */
    static long outOnce(int choice) {
        return choice & TileBits.COLUMN;
    }

    static long outTwice(int choice) {
        return choice >> 4 & TileBits.COLUMN;
    }

    /** Returns the suits for which the sets still have room. Leaving a tile of such a suit over is never best. */
    static long couldJoin(int choice) {
        return choice >> 8 & TileBits.COLUMN;
    }

    /** Returns the suits from which the sets could give up a tile and stay legal. */
    static long couldSpare(int choice) {
        return choice >> 12 & TileBits.COLUMN;
    }

    static int wilds(int choice) {
        return choice >> 16 & 3;
    }

    static int sets(int choice) {
        return choice >> 18;
    }
}
