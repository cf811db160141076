package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.Dice;

/**
 * {@link Flow} for a simple board of two words. A wrongly guessed branch costs more here than the work that it would
 * save, so both words go through the same steps, and the usual wave takes one pass.
 */
final class SmallGravity {
    private final Grid grid;
    private final long[] planes;
    private final boolean kinds;
    private final long openLeft;
    private final long openRight;
    /** Only the gaps that lie between two cells; the others are as good as walls. */
    private final long gapsLeft;

    private final long gapsRight;

    SmallGravity(Grid grid, boolean kinds) {
        this.grid = grid;
        this.kinds = kinds;
        planes = grid.planes;
        openLeft = grid.terrain.open[0];
        openRight = grid.terrain.open[1];
        gapsLeft = between(openLeft, grid.terrain.gaps[0]);
        gapsRight = between(openRight, grid.terrain.gaps[1]);
    }

    private static long between(long open, long gaps) {
        long underACell = Long.reverse(Gravity.runsAbove(Long.reverse(open), Long.reverse(gaps)));
        return Gravity.runsAbove(open, gaps) & underACell;
    }

    /** Removes pieces from the two words, and drops the others. */
    void collapse(long goneLeft, long goneRight) {
        long roomLeft = openLeft & ~planes[Grid.CRATES];
        long roomRight = openRight & ~planes[Grid.PLANES + Grid.CRATES];
        long airLeft = fall(0, goneLeft, roomLeft, gapsLeft);
        long airRight = fall(Grid.PLANES, goneRight, roomRight, gapsRight);
        if ((airLeft | airRight) != 0) {
            finish(0, airLeft, roomLeft, gapsLeft);
            finish(Grid.PLANES, airRight, roomRight, gapsRight);
        }
    }

    /**
     * Drops what stands on three holes by three rows, and then what stands on one by one. Returns the pieces that are
     * still in the air.
     */
    private long fall(int at, long gone, long room, long gaps) {
        long[] p = planes;
        long a = p[at] & ~gone, b = p[at + 1] & ~gone, c = p[at + 2] & ~gone, d = p[at + 3] & ~gone;
        long pieces = a | b | c | d;
        long holes = room & ~pieces;
        long far = Gravity.runsAbove(holes & holes << 1 & holes << 2, pieces);
        pieces = Gravity.drop(pieces, far, 3);
        long near = Gravity.runsAbove(room & ~pieces, pieces);
        pieces = Gravity.drop(pieces, near, 1);
        p[at] = Gravity.drop(Gravity.drop(a, far, 3), near, 1);
        p[at + 1] = Gravity.drop(Gravity.drop(b, far, 3), near, 1);
        p[at + 2] = Gravity.drop(Gravity.drop(c, far, 3), near, 1);
        p[at + 3] = Gravity.drop(Gravity.drop(d, far, 3), near, 1);
        if (kinds) {
            p[at + 4] = Gravity.drop(Gravity.drop(p[at + 4] & ~gone, far, 3), near, 1);
            p[at + 5] = Gravity.drop(Gravity.drop(p[at + 5] & ~gone, far, 3), near, 1);
        }
        return Gravity.runsAbove(room & ~pieces, pieces | gaps) & pieces;
    }

    private void finish(int at, long first, long room, long gaps) {
        long[] p = planes;
        long a = p[at], b = p[at + 1], c = p[at + 2], d = p[at + 3], e = p[at + 4], f = p[at + 5];
        for (long air = first; air != 0; ) {
            a = Gravity.drop(a, air, 1);
            b = Gravity.drop(b, air, 1);
            c = Gravity.drop(c, air, 1);
            d = Gravity.drop(d, air, 1);
            e = Gravity.drop(e, air, 1);
            f = Gravity.drop(f, air, 1);
            long pieces = a | b | c | d;
            air = (pieces & gaps) != 0 ? pieces & gaps : Gravity.runsAbove(room & ~pieces, pieces | gaps) & pieces;
        }
        p[at] = a;
        p[at + 1] = b;
        p[at + 2] = c;
        p[at + 3] = d;
        p[at + 4] = e;
        p[at + 5] = f;
    }

    /** Fills every empty cell, in the order of {@link Gravity#refill}. */
    void refill(byte[] bag, Dice dice) {
        Gravity.refill(grid, 0, openLeft & ~planes[Grid.CRATES] & ~grid.pieces(0), bag, dice);
        Gravity.refill(grid, 1, openRight & ~planes[Grid.PLANES + Grid.CRATES] & ~grid.pieces(1), bag, dice);
    }
}
