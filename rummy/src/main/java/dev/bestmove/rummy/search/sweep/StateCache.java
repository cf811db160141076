package dev.bestmove.rummy.search.sweep;

import java.util.Arrays;

/** What {@link FourSuitSweep} knows of each state. A new entry replaces an old one, and the table grows with the search. */
final class StateCache {
    private static final int INITIAL_BITS = 10;
    private static final int MAX_BITS = 18;

    /** Four words an entry: the state; the search's number and the loss; the best choice, or none; where it leads. */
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

    /** The state's entry, or -1. */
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

    /** An entry's new slot is at least twice its old one, so moving them from the top down overwrites none. */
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
