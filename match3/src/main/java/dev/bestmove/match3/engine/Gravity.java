package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.Dice;

/** Takes pieces off a word of the grid, lets the rest fall down their columns, and puts new ones in. */
final class Gravity {
    private Gravity() {}

    /** Removes pieces, and drops all that are in the air a row at a time. An item stops on an exit. */
    static void collapse(Grid grid, int word, long gone, Routes routes) {
        long[] planes = grid.planes;
        int at = word * Grid.PLANES;
        long a = planes[at] & ~gone, b = planes[at + 1] & ~gone, c = planes[at + 2] & ~gone, d = planes[at + 3] & ~gone;
        long e = planes[at + 4] & ~gone, f = planes[at + 5] & ~gone;
        long room = grid.room(word);
        long gaps = grid.terrain.gaps[word];
        long air;
        do {
            long pieces = a | b | c | d;
            long free = pieces & room & ~(CellCode.items(a, b, c, d) & routes.exits[word]);
            air = runsAbove(room & ~pieces, (free | gaps) & routes.linked[word]) & pieces;
            // A piece that drops into a gap goes on at once: the cell beyond is empty, or has just been left.
            for (long falling = air; falling != 0; falling = falling >>> 1 & gaps) {
                a = drop(a, falling, 1);
                b = drop(b, falling, 1);
                c = drop(c, falling, 1);
                d = drop(d, falling, 1);
                e = drop(e, falling, 1);
                f = drop(f, falling, 1);
            }
        } while (air != 0);
        planes[at] = a;
        planes[at + 1] = b;
        planes[at + 2] = c;
        planes[at + 3] = d;
        planes[at + 4] = e;
        planes[at + 5] = f;
        assert ((a | b | c | d) & ~room & ~grid.held(word)) == 0 : "a piece lies in something solid";
    }

    /** The runs of {@code movers} that begin just above a hole. Adding a run's lowest bit carries through it. */
    static long runsAbove(long holes, long movers) {
        return movers & ~(movers + (holes << 1 & movers));
    }

    static long drop(long plane, long air, int rows) {
        return plane & ~air | (plane & air) >>> rows;
    }

    /** Puts a piece in each of some empty cells, column by column from the left, each from the bottom up. */
    static void refill(Grid grid, int word, long cells, byte[] bag, Dice dice) {
        long a = 0, b = 0, c = 0, d = 0;
        for (long empty = cells; empty != 0; empty &= empty - 1) {
            long colour = bag[dice.below(bag.length)];
            int bit = Long.numberOfTrailingZeros(empty);
            a |= (colour & 1) << bit;
            b |= (colour >> 1 & 1) << bit;
            c |= (colour >> 2 & 1) << bit;
            d |= colour >> 3 << bit;
        }
        int at = word * Grid.PLANES;
        grid.planes[at] |= a;
        grid.planes[at + 1] |= b;
        grid.planes[at + 2] |= c;
        grid.planes[at + 3] |= d;
    }
}
