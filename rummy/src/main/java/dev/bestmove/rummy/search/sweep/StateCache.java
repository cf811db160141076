package dev.bestmove.rummy.search.sweep;

import java.util.Arrays;

/**
 * The transposition table of a {@link FourSuitSweep}: a hash table from each state to its loss and best choice. On a
 * collision the new entry replaces the old one. The table grows with the search.
 */
final class StateCache {
    private static final int INITIAL_BITS = 10;
    private static final int MAX_BITS = 18;

    /**
     * Four longs for each entry: the state, the loss, the best choice if known, and the next state. The high half of
     * the loss's long holds the search's id.
     */
    private long[] entries = new long[4 << INITIAL_BITS];

    private int bits = INITIAL_BITS;
    private int stores;
    private int search;

    void clear() {
        if (++search == Integer.MAX_VALUE) {
            Arrays.fill(entries, 0);
            search = 1;
        }
        bits = INITIAL_BITS;
        stores = 0;
    }

    private int slot(long state) {
        return (int) (state * 0x9E3779B97F4A7C15L >>> 64 - bits) << 2;
    }

    /** Returns the index of the state's entry, or -1 if there is none. */
    int find(long state) {
        int at = slot(state);
        return entries[at] == state && entries[at + 1] >>> 32 == search ? at : -1;
    }

    /** The least loss if the entry is exact, and otherwise a lower bound. */
    int loss(int entry) {
        return (int) entries[entry + 1];
    }

    boolean isExact(int entry) {
        return entries[entry + 2] != ColumnChoice.NONE;
    }

    long choice(int entry) {
        return entries[entry + 2];
    }

    long next(int entry) {
        return entries[entry + 3];
    }

    void put(long state, int loss, long choice, long next) {
        if (++stores > 1 << bits - 1 && bits < MAX_BITS) {
            grow();
        }
        int at = slot(state);
        entries[at] = state;
        entries[at + 1] = (long) search << 32 | loss;
        entries[at + 2] = choice;
        entries[at + 3] = next;
    }

    /**
     * Doubles the table in place. An entry's new slot is at least twice its old one, so moving entries from the top
     * down overwrites none.
     */
    private void grow() {
        if (entries.length < 8 << bits) {
            entries = Arrays.copyOf(entries, 8 << bits);
        }
        for (int at = (4 << bits++) - 4; at >= 0; at -= 4) {
            if (entries[at + 1] >>> 32 == search) {
                System.arraycopy(entries, at, entries, slot(entries[at]), 4);
            }
        }
    }
}
