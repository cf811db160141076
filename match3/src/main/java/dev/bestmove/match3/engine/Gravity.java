package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;

/**
 * Makes pieces fall straight down, and refills the columns. It works on one {@code long} word of the grid at a time.
 */
final class Gravity {
    private Gravity() {}

    /** Removes the pieces in {@code gone}, and lets every unsupported piece fall. An item stops on an exit. */
    static void collapse(Grid grid, int word, long gone, Routes routes) {
        long[] planes = grid.planes;
        int at = word * Grid.PLANES;
        long a = planes[at] & ~gone, b = planes[at + 1] & ~gone, c = planes[at + 2] & ~gone, d = planes[at + 3] & ~gone;
        long e = planes[at + 4] & ~gone, f = planes[at + 5] & ~gone;
        long room = grid.room(word);
        long gaps = grid.terrain.gaps[word];
        long linked = routes.linked[word];
        long exits = routes.exits[word];
        while (true) {
            long pieces = a | b | c | d;
            long holes = room & ~pieces;
            long movers = (pieces & room & ~(CellCode.items(a, b, c, d) & exits) | gaps) & linked;
            long air = runsAbove(holes, movers) & pieces;
            if (air == 0) {
                break;
            }
            // After a vertical line, pieces fall three rows in one step, unless a gap or an exit could be in the way.
            long clear = holes & linked;
            long slow = air
                    & (holes << 1 & ~(clear << 1 & clear << 2 & holes << 3) | gaps << 1 | CellCode.items(a, b, c, d));

            int rows = slow == 0 ? 3 : 1;
            // A piece that lands in a gap falls on at once, since the cell below is empty or was just vacated.
            for (long falling = air; falling != 0; falling = falling >>> 1 & gaps) {
                a = drop(a, falling, rows);
                b = drop(b, falling, rows);
                c = drop(c, falling, rows);
                d = drop(d, falling, rows);
                e = drop(e, falling, rows);
                f = drop(f, falling, rows);
            }
        }
        planes[at] = a;
        planes[at + 1] = b;
        planes[at + 2] = c;
        planes[at + 3] = d;
        planes[at + 4] = e;
        planes[at + 5] = f;
        assert ((a | b | c | d) & ~room & ~grid.held(word)) == 0 : "a piece lies in something solid";
    }

    /**
     * The vertical runs of {@code movers} that begin directly above a hole. Adding the lowest bit of a run carries
     * through the whole run and clears it, which is how the run is found.
     */
    static long runsAbove(long holes, long movers) {
        return movers & ~(movers + (holes << 1 & movers));
    }

    private static long drop(long plane, long air, int rows) {
        return plane & ~air | (plane & air) >>> rows;
    }

    /**
     * Puts a random piece from the bag on each of these empty cells. Colours are drawn column by column from the left,
     * and from the bottom up within a column.
     */
    static void refill(Grid grid, int word, long cells, byte[] bag, SeededRandom random) {
        long a = 0, b = 0, c = 0, d = 0;
        for (long empty = cells; empty != 0; empty &= empty - 1) {
            long colour = bag[random.below(bag.length)], cell = empty & -empty;
            a |= cell & everywhere(colour, 0);
            b |= cell & everywhere(colour, 1);
            c |= cell & everywhere(colour, 2);
            d |= cell & everywhere(colour, 3);
        }
        int at = word * Grid.PLANES;
        grid.planes[at] |= a;
        grid.planes[at + 1] |= b;
        grid.planes[at + 2] |= c;
        grid.planes[at + 3] |= d;
    }

    /** All ones if this bit of the colour is set, and otherwise 0. */
    static long everywhere(long colour, int bit) {
        return colour << 63 - bit >> 63;
    }
}
