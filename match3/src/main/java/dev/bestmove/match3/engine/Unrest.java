package dev.bestmove.match3.engine;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** Finds what keeps a grid from being at rest. Each answer is a mask of {@link Spot}s. */
public final class Unrest {
    private Unrest() {}

    public static long[] specials(Grid grid) {
        return mask(grid, grid::specials);
    }

    /** The pieces in lines of three or more. */
    public static long[] lines(Grid grid) {
        Scan scan = Scan.of(grid.terrain);
        return scan.findLines(grid.planes)
                ? mask(grid, word -> scan.rowLines[word] | scan.columnLines[word])
                : new long[0];
    }

    /** The cells that falling would leave empty. */
    public static long[] floating(Grid grid) {
        Grid fallen = grid.copy();
        for (int word = 0; word < grid.terrain.words; word++) {
            Gravity.collapse(fallen, word, 0, true);
        }
        return mask(grid, word -> grid.pieces(word) & ~fallen.pieces(word));
    }

    private static long[] mask(Grid grid, IntToLongFunction words) {
        long[] mask = new long[grid.terrain.words];
        Arrays.setAll(mask, words);
        return mask;
    }
}
