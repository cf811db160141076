package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.Grid;

/**
 * Counts what a game has cleared so far, for its goals: special pieces, colours, items and blockers. A colour is
 * counted only if a goal asks for it.
 */
final class ClearedCounts {
    private static final int SPECIALS = 0;
    private static final int ITEMS = 10;
    private static final int SIZE = ITEMS + 1 + Blockers.KINDS;

    /** The counts, in this order: special pieces, colours 1 to 9, items, and then each kind of blocker. */
    final int[] all = new int[SIZE];

    int vanished(int colour) {
        return all[colour];
    }

    int specials() {
        return all[SPECIALS];
    }

    int items() {
        return all[ITEMS];
    }

    int broken(int blocker) {
        return all[ITEMS + blocker];
    }

    /** Counts the pieces on some cells of a word, for each colour whose bit is set in {@code colours}. */
    void addVanished(Grid grid, int word, long cells, int colours) {
        for (int rest = colours; rest != 0; rest &= rest - 1) {
            int colour = Integer.numberOfTrailingZeros(rest);
            all[colour] += Long.bitCount(cells & grid.ofColour(word, colour));
        }
    }

    void addSpecials(long cells) {
        all[SPECIALS] += Long.bitCount(cells);
    }

    void addItems(long cells) {
        all[ITEMS] += Long.bitCount(cells);
    }

    void addBroken(int blocker, long cells) {
        all[ITEMS + blocker] += Long.bitCount(cells);
    }

    void set(ClearedCounts other) {
        // The JIT compiler inlines these two short copies of fixed length.
        System.arraycopy(other.all, 0, all, 0, SIZE / 2);
        System.arraycopy(other.all, SIZE / 2, all, SIZE / 2, SIZE - SIZE / 2);
    }
}
