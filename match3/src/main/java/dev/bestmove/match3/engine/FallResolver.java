package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * Moves the pieces of a grid along its {@link Routes} until none can move: falls, portals, exits, refill and diagonal
 * slides. It allocates no memory, and is not thread-safe.
 */
final class FallResolver {
    private final Grid grid;
    private final Terrain terrain;
    private final Routes routes;
    private final boolean refills;
    private final ClearedCounts counts;
    /** The empty cells that new pieces can reach by falling, with no slide. */
    private final long[] fed;

    private final long[] loose;
    private final long[] takers;

    FallResolver(Grid grid, Routes routes, boolean refills, ClearedCounts counts) {
        this.grid = grid;
        this.routes = routes;
        this.refills = refills;
        this.counts = counts;
        terrain = grid.terrain;
        fed = new long[terrain.words];
        loose = new long[terrain.words];
        takers = new long[terrain.words];
    }

    /**
     * Removes the pieces in {@code gone}, and moves the rest until none can move. If {@code bag} is null, the cells
     * that the rules would refill stay empty, but no piece slides into them.
     */
    void settle(long[] gone, byte @Nullable [] bag, SeededRandom random, @Nullable CascadeListener listener) {
        for (int word = 0; word < terrain.words; word++) {
            Gravity.collapse(grid, word, gone[word], routes);
        }
        while (true) {
            while (jump()) {
                collapse();
            }
            if (listener != null) {
                listener.fell();
            }
            if (!deliver(listener)) {
                feed(bag, random, listener);
                if (!routes.diagonal || !slide(listener)) {
                    return;
                }
            }
            collapse();
        }
    }

    /** A faster {@link #settle} for a board with {@link GameConfig#simpleFalls} and no listener. */
    void settleColumns(long[] gone, byte @Nullable [] bag, SeededRandom random) {
        for (int word = 0; word < terrain.words; word++) {
            if ((gone[word] | grid.empty(word)) != 0) {
                Gravity.collapse(grid, word, gone[word], routes);
                if (bag != null) {
                    Gravity.refill(grid, word, grid.empty(word), bag, random);
                }
            }
        }
    }

    private void collapse() {
        for (int word = 0; word < terrain.words; word++) {
            Gravity.collapse(grid, word, 0, routes);
        }
    }

    private boolean jump() {
        boolean any = false;
        for (int i = 0; i < routes.entrances.length; i++) {
            int from = routes.entrances[i];
            int to = routes.outlets[i];
            int word = BitIndex.word(from);
            if (BitIndex.valueIn(grid.empty(BitIndex.word(to)), to) != 0
                    && BitIndex.valueIn(grid.loose(word) & ~(grid.items(word) & routes.exits[word]), from) != 0) {
                grid.swap(from, to, Grid.PIECE_PLANES);
                any = true;
            }
        }
        return any;
    }

    private boolean deliver(@Nullable CascadeListener listener) {
        boolean any = false;
        for (int word = 0; word < terrain.words; word++) {
            long leaving = grid.items(word) & routes.exits[word];
            if (leaving != 0) {
                for (long rest = leaving; listener != null && rest != 0; rest &= rest - 1) {
                    listener.leaves(BitIndex.lowest(word, rest));
                }
                counts.addItems(leaving);
                grid.remove(word, leaving);
                any = true;
            }
        }
        return any;
    }

    private void feed(byte @Nullable [] bag, SeededRandom random, @Nullable CascadeListener listener) {
        if (!refills) {
            return;
        }
        for (int word = 0; word < terrain.words; word++) {
            fed[word] = routes.spawning ? beneath(word, routes.spawners[word]) : grid.empty(word);
        }
        for (boolean more = true; more; ) {
            more = false;
            for (int i = 0; i < routes.entrances.length; i++) {
                int to = routes.outlets[i];
                if (BitIndex.isIn(fed, routes.entrances[i]) && !BitIndex.isIn(fed, to)) {
                    fed[BitIndex.word(to)] |= beneath(BitIndex.word(to), BitIndex.mask(to));
                    more |= BitIndex.isIn(fed, to);
                }
            }
        }
        for (int word = 0; bag != null && word < terrain.words; word++) {
            Gravity.refill(grid, word, fed[word], bag, random);
        }
        if (bag != null && listener != null) {
            listener.entered();
        }
    }

    /**
     * The empty cells among {@code cells}, and the empty cells that a piece could fall to from them within a column.
     */
    private long beneath(int word, long cells) {
        long empty = grid.empty(word);
        long reached = cells & empty;
        long passable = (empty | terrain.gaps[word]) & routes.linked[word] >>> 1;
        long two = passable & passable >>> 1, four = two & two >>> 2, eight = four & four >>> 4;
        for (int rows = 0; rows < terrain.rows - 1; rows += 15) {
            reached |= reached >>> 1 & passable;
            reached |= reached >>> 2 & two;
            reached |= reached >>> 4 & four;
            reached |= reached >>> 8 & eight;
        }
        return reached & empty;
    }

    /**
     * Slides pieces into the empty cells that no new piece can fall to, and returns whether any moved. All such cells
     * take a piece from their upper left. Only if none can do so do they take from their upper right.
     */
    private boolean slide(@Nullable CascadeListener listener) {
        long starved = 0;
        for (int word = 0; word < terrain.words; word++) {
            starved |= grid.empty(word) & ~fed[word];
            loose[word] = grid.loose(word);
        }
        return starved != 0 && (slideFrom(-1, listener) || slideFrom(1, listener));
    }

    private boolean slideFrom(int side, @Nullable CascadeListener listener) {
        long any = 0;
        for (int word = 0; word < terrain.words; word++) {
            long offered = side < 0
                    ? terrain.fromLeft(loose, word) >>> 1 & routes.takesLeft[word]
                    : terrain.fromRight(loose, word) >>> 1 & routes.takesRight[word];
            takers[word] = offered & grid.empty(word) & ~fed[word];
            any |= takers[word];
        }
        for (int word = 0; any != 0 && word < terrain.words; word++) {
            for (long rest = takers[word]; rest != 0; rest &= rest - 1) {
                int to = BitIndex.lowest(word, rest);
                int from = terrain.neighbour(to, side, 1);
                grid.swap(from, to, Grid.PIECE_PLANES);
                if (listener != null) {
                    listener.slid(from, to);
                }
            }
        }
        return any != 0;
    }
}
