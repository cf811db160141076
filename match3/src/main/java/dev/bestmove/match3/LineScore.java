package dev.bestmove.match3;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The tabla task's score: each swapped piece earns by the lines through it. It looks only along those lines. */
final class LineScore {
    private LineScore() {}

    static int points(int horizontal, int vertical) {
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

    /** The cell that the piece came from now holds another colour, so its line only goes on ahead and sideways. */
    private static int arriving(Grid grid, int colour, int x, int y, int dx, int dy) {
        return points(
                1 + reach(grid, colour, x, y, dx, dy),
                1 + reach(grid, colour, x, y, dy, dx) + reach(grid, colour, x, y, -dy, -dx));
    }

    private static int reach(Grid grid, int colour, int x, int y, int dx, int dy) {
        int steps = 0;
        while (grid.terrain.contains(x += dx, y += dy) && grid.colour(grid.terrain.spot(x, y)) == colour) {
            steps++;
        }
        return steps;
    }

    /** The account of a piece that has been swapped onto a cell. */
    static Turn.Credit credit(Grid grid, Cell cell) {
        int spot = grid.terrain.spot(cell);
        int colour = grid.colour(spot);
        int x = grid.terrain.x(spot);
        int y = grid.terrain.y(spot);
        int left = reach(grid, colour, x, y, -1, 0);
        int above = reach(grid, colour, x, y, 0, 1);
        int horizontal = left + 1 + reach(grid, colour, x, y, 1, 0);
        int vertical = above + 1 + reach(grid, colour, x, y, 0, -1);
        Set<Cell> line = new TreeSet<>();
        for (int i = 0; horizontal >= 3 && i < horizontal; i++) {
            line.add(new Cell(cell.row(), cell.column() - left + i));
        }
        for (int i = 0; vertical >= 3 && i < vertical; i++) {
            line.add(new Cell(cell.row() - above + i, cell.column()));
        }
        return new Turn.Credit(cell, horizontal, vertical, points(horizontal, vertical), List.copyOf(line));
    }
}
