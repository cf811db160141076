package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;

/**
 * Scores a swap under the tabla rules, where each swapped piece earns points for the lines through it. It reads only
 * the cells along those lines.
 */
public final class LineScore {
    private LineScore() {}

    /** The points for one piece, from the lengths of the horizontal and vertical runs of its colour through it. */
    public static int points(int horizontal, int vertical) {
        if (horizontal >= 3 && vertical >= 3) {
            return 5 + (horizontal - 3) + (vertical - 3);
        }
        return Math.max(0, Math.max(horizontal, vertical) - 2);
    }

    /** The score of swapping two pieces of different colours, without making the swap. */
    static int ofSwap(Grid grid, int a, int b) {
        Terrain terrain = grid.terrain;
        int x = terrain.x(a);
        int y = terrain.y(a);
        int dx = terrain.x(b) - x;
        int dy = terrain.y(b) - y;
        return arriving(grid, grid.colour(a), x + dx, y + dy, dx, dy) + arriving(grid, grid.colour(b), x, y, -dx, -dy);
    }

    /**
     * The points for a piece that arrives at (x, y), moving in the direction (dx, dy). The cell behind it now has
     * another colour, so only the runs ahead and to the sides are counted.
     */
    private static int arriving(Grid grid, int colour, int x, int y, int dx, int dy) {
        return points(
                1 + reach(grid, colour, x, y, dx, dy),
                1 + reach(grid, colour, x, y, dy, dx) + reach(grid, colour, x, y, -dy, -dx));
    }

    /** The number of pieces of the same colour that follow the piece on a cell, in the direction (dx, dy). */
    public static int reach(Grid grid, int bitIndex, int dx, int dy) {
        return reach(grid, grid.colour(bitIndex), grid.terrain.x(bitIndex), grid.terrain.y(bitIndex), dx, dy);
    }

    private static int reach(Grid grid, int colour, int x, int y, int dx, int dy) {
        int steps = 0;
        while (grid.terrain.contains(x += dx, y += dy) && grid.colour(grid.terrain.bitIndex(x, y)) == colour) {
            steps++;
        }
        return steps;
    }
}
