package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.Dice;

/** Takes pieces off a word of the grid, lets the rest fall, and fills it up again. */
final class Gravity {
    private Gravity() {}

    /**
     * Removes pieces and drops the others. Adding a stack's floor bit carries through the pieces that rest on it, so
     * those that it leaves set are the ones in the air; all of them drop one row, until there are none.
     */
    static void collapse(Grid grid, int word, long gone, boolean kinds) {
        long[] planes = grid.planes;
        int at = word * Grid.PLANES;
        long a = planes[at] & ~gone, b = planes[at + 1] & ~gone, c = planes[at + 2] & ~gone, d = planes[at + 3] & ~gone;
        long e = kinds ? planes[at + 4] & ~gone : 0, f = kinds ? planes[at + 5] & ~gone : 0;
        boolean gaps = grid.terrain.gaps[word] != 0;
        long room = room(grid, word);
        long floors = room & ~(room << 1);
        long pieces = a | b | c | d;
        for (long air = pieces & pieces + floors; air != 0 && !gaps; air = pieces & pieces + floors) {
            pieces = drop(pieces, air);
            a = drop(a, air);
            b = drop(b, air);
            c = drop(c, air);
            d = drop(d, air);
            e = drop(e, air);
            f = drop(f, air);
        }
        planes[at] = a;
        planes[at + 1] = b;
        planes[at + 2] = c;
        planes[at + 3] = d;
        planes[at + 4] = e;
        planes[at + 5] = f;
        assert (pieces & ~room) == 0 : "a piece lies in something solid";
        if (gaps) {
            fallThroughGaps(grid, word);
        }
    }

    private static long drop(long plane, long air) {
        return plane & ~air | (plane & air) >>> 1;
    }

    /** Fills each hole, lowest first, with the next piece above it that has nothing solid in between. */
    private static void fallThroughGaps(Grid grid, int word) {
        long room = room(grid, word);
        long solid = ~(room | grid.terrain.gaps[word]);
        long pieces = grid.pieces(word);
        for (long holes = room & ~pieces; holes != 0; holes &= holes - 1) {
            long hole = Long.lowestOneBit(holes);
            long next = Long.lowestOneBit((pieces | solid) & -hole) & pieces;
            if (next != 0) {
                grid.swap(Spot.lowest(word, hole), Spot.lowest(word, next), Grid.PIECE_PLANES);
                pieces ^= hole | next;
                holes |= next;
            }
        }
    }

    private static long room(Grid grid, int word) {
        return grid.terrain.open[word] & ~grid.planes[word * Grid.PLANES + Grid.CRATES];
    }

    /** Puts a piece in every empty cell, column by column from the left, each from the bottom up. */
    static void refill(Grid grid, int word, byte[] bag, Dice dice) {
        long a = 0, b = 0, c = 0, d = 0;
        for (long empty = room(grid, word) & ~grid.pieces(word); empty != 0; empty &= empty - 1) {
            long bit = empty & -empty;
            long colour = bag[dice.below(bag.length)];
            a |= bit & colour << 63 >> 63;
            b |= bit & colour << 62 >> 63;
            c |= bit & colour << 61 >> 63;
            d |= bit & -(colour >> 3);
        }
        int at = word * Grid.PLANES;
        grid.planes[at] |= a;
        grid.planes[at + 1] |= b;
        grid.planes[at + 2] |= c;
        grid.planes[at + 3] |= d;
    }
}
