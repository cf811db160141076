package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.Grid;

/** What has left the board in a game, by kind. Of the colours, only those that a goal asks for are counted. */
final class ClearedCounts {
    private static final int SPECIALS = 0;
    private static final int ITEMS = 10;
    private static final int SIZE = ITEMS + 1 + Blockers.KINDS;

    /** The specials, the colours from 1 to 9, the items, and then the blockers by their numbers. */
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

    /** Counts the pieces among some cells of a word that have one of the colours in a set. */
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
        // Two short copies of a fixed length need no call.
        System.arraycopy(other.all, 0, all, 0, SIZE / 2);
        System.arraycopy(other.all, SIZE / 2, all, SIZE / 2, SIZE - SIZE / 2);
    }
}
