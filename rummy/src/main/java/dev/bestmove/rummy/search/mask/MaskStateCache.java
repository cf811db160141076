package dev.bestmove.rummy.search.mask;

import java.util.Arrays;

/**
 * The transposition table of a {@link MaskSweep}: a hash table from each state tried to a lower bound on its loss. A
 * state is three longs. On a collision the new entry replaces the old one. The table grows with the search.
 */
final class MaskStateCache {
    private static final int INITIAL_BITS = 9;
    private static final int MAX_BITS = 17;

    /**
     * Four longs for each entry: three for the state, and one with the search's id in its high half and the bound in
     * its low half.
     */
    private long[] entries = new long[4 << INITIAL_BITS];

    private int bits = INITIAL_BITS;
    private int stores;
    private long search;

    void clear() {
        search += 1L << 32;
        if (search < 0) {
            Arrays.fill(entries, 0);
            search = 1L << 32;
        }
        bits = INITIAL_BITS;
        stores = 0;
    }

    private int slot(long once, long twice, long rest) {
        return (int) ((once + 3 * twice + Long.rotateLeft(rest, 17)) * 0x9E3779B97F4A7C15L >>> 64 - bits) << 2;
    }

    /** Returns the cached bound, or 0 if the state is not in the cache. */
    int bound(long once, long twice, long rest) {
        int at = slot(once, twice, rest);
        long bound = entries[at + 3] - search;
        long differences = entries[at] ^ once | entries[at + 1] ^ twice | entries[at + 2] ^ rest | bound >>> 32;
        return differences == 0 ? (int) bound : 0;
    }

    void put(long once, long twice, long rest, int bound) {
        if (++stores > 1 << bits && bits < MAX_BITS) {
            grow();
        }
        int at = slot(once, twice, rest);
        entries[at] = once;
        entries[at + 1] = twice;
        entries[at + 2] = rest;
        entries[at + 3] = search + bound;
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
            if (entries[at + 3] >= search) {
                System.arraycopy(entries, at, entries, slot(entries[at], entries[at + 1], entries[at + 2]), 4);
            }
        }
    }
}
