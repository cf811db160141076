package dev.bestmove.pieces.skyline;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import java.util.Arrays;

/**
 * A hash table that numbers the different profiles and counts each one, in primitive arrays.
 *
 * <p>A profile is a skyline's heights minus its lowest height. Each column takes four bits, so a long holds sixteen:
 *
 * <pre>
 *   4232  ->  2 0 1 0  ->  0x2010
 * </pre>
 */
final class Profiles {
    private static final long MAX_WORDS = (1L << 30) / Long.BYTES;

    private final int words;
    private long[] keys;
    private int[] counts = new int[1];
    /** An open-addressing table, at most half full. A slot holds a profile's number plus one, or 0 if it is empty. */
    private int[] slots = new int[2];

    private int size;

    Profiles(int words) {
        this.words = words;
        keys = new long[words];
    }

    int size() {
        return size;
    }

    int count(int profile) {
        return counts[profile];
    }

    int height(int profile, int column, int width) {
        int inWord = Math.min(16, width - (column & ~15));
        return (int) (keys[profile * words + (column >> 4)] >>> 4 * (inWord - 1 - (column & 15))) & 15;
    }

    /** Returns the profile's number, or -1 if it is not in the table. */
    int find(long[] key) {
        return slots[slot(key, 0)] - 1;
    }

    /** Adds one to a profile's count, and returns its number. */
    int add(long[] key) {
        int profile = find(key);
        if (profile < 0) {
            if (size == counts.length) {
                grow();
            }
            profile = size++;
            System.arraycopy(key, 0, keys, profile * words, words);
            slots[slot(key, 0)] = size;
        }
        counts[profile]++;
        return profile;
    }

    private int slot(long[] key, int from) {
        long hash = key[from];
        for (int i = 1; i < words; i++) {
            hash = SeededRandom.mix(hash) + key[from + i];
        }
        int slot = (int) SeededRandom.mix(hash) & slots.length - 1;
        while (slots[slot] != 0 && !holds((slots[slot] - 1) * words, key, from)) {
            slot = slot + 1 & slots.length - 1;
        }
        return slot;
    }

    private boolean holds(int at, long[] key, int from) {
        return keys[at] == key[from] && (words == 1 || Arrays.equals(keys, at, at + words, key, from, from + words));
    }

    private void grow() {
        int room = (int) Math.min(2L * size, MAX_WORDS / words);
        if (room == size) {
            throw InputException.limit("the different profiles pass the limit of 1 GiB");
        }
        try {
            // In this order, the table stays usable if any allocation fails.
            keys = Arrays.copyOf(keys, room * words);
            int[] wider = new int[2 * slots.length];
            counts = Arrays.copyOf(counts, room);
            slots = wider;
        } catch (OutOfMemoryError e) {
            throw InputException.limit(
                    "the heap holds no more than " + Words.count(size, "different profile") + "; give Java more");
        }
        for (int profile = 0; profile < size; profile++) {
            slots[slot(keys, profile * words)] = profile + 1;
        }
    }
}
