package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.scan.Scan;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** Finds what keeps a grid from being at rest. Each answer is a mask of {@link BitIndex}s. */
public final class StabilityCheck {
    private StabilityCheck() {}

    public static long[] specials(Grid grid) {
        return mask(grid, grid::specials);
    }

    /** The items, and the cells that blockers hold. */
    public static long[] itemsAndBlockers(Grid grid) {
        return mask(grid, word -> grid.items(word) | grid.held(word));
    }

    /** The pieces in lines of three or more and, if they count, in squares. */
    public static long[] lines(Grid grid, boolean squares) {
        Scan scan = EngineSelector.scanFor(grid.terrain, squares);
        return scan.findLines(grid.planes) ? mask(grid, scan::matched) : new long[0];
    }

    public static long[] leaving(Grid grid, Routes routes) {
        return mask(grid, word -> grid.items(word) & routes.exits[word]);
    }

    /** The cells that falling and sliding would leave empty. */
    public static long[] floating(Grid grid, Routes routes, boolean refill) {
        if (BitIndex.count(mask(grid, grid::empty)) == 0) {
            return new long[0];
        }
        Grid fallen = grid.copy();
        new FallResolver(fallen, routes, refill, new ClearedCounts())
                .settle(new long[grid.terrain.words], null, new Dice(0), null);
        return mask(grid, word -> grid.pieces(word) & ~fallen.pieces(word));
    }

    private static long[] mask(Grid grid, IntToLongFunction words) {
        long[] mask = new long[grid.terrain.words];
        Arrays.setAll(mask, words);
        return mask;
    }
}
