package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.scan.Scan;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Finds the cells that keep a grid from being a valid starting board: pieces that would vanish or fall, and items that
 * would exit. It also finds special pieces, items and blockers, which not all rules allow. Each method returns a mask
 * of cells. An empty mask may be an array of length 0.
 */
public final class StabilityCheck {
    private StabilityCheck() {}

    public static long[] specials(Grid grid) {
        return mask(grid, grid::specials);
    }

    /** The cells that have an item or a blocker. */
    public static long[] itemsAndBlockers(Grid grid) {
        return mask(grid, word -> grid.items(word) | grid.held(word));
    }

    /** The pieces in lines of three or more and, if {@code squares} is true, in 2 x 2 squares of one colour. */
    public static long[] lines(Grid grid, boolean squares) {
        Scan scan = EngineSelector.scanFor(grid.terrain, squares);
        return scan.findLines(grid.planes) ? mask(grid, scan::matched) : new long[0];
    }

    /** The items that stand on an exit. */
    public static long[] leaving(Grid grid, Routes routes) {
        return mask(grid, word -> grid.items(word) & routes.exits[word]);
    }

    /** The cells that have a piece now, but would be empty after all falls and slides. */
    public static long[] floating(Grid grid, Routes routes, boolean refill) {
        if (BitIndex.count(mask(grid, grid::empty)) == 0) {
            return new long[0];
        }
        Grid fallen = grid.copy();
        new FallResolver(fallen, routes, refill, new ClearedCounts())
                .settle(new long[grid.terrain.words], null, new SeededRandom(0), null);
        return mask(grid, word -> grid.pieces(word) & ~fallen.pieces(word));
    }

    private static long[] mask(Grid grid, IntToLongFunction words) {
        long[] mask = new long[grid.terrain.words];
        Arrays.setAll(mask, words);
        return mask;
    }
}
