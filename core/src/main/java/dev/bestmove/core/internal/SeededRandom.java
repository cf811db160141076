package dev.bestmove.core.internal;

import java.util.Collections;
import java.util.List;

/**
 * A seeded random number generator (SplitMix64) that gives the same sequence on every machine and JDK. It is not
 * thread-safe.
 */
public final class SeededRandom {
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private long state;

    /** Creates a generator. Equal seeds give equal sequences. */
    public SeededRandom(long seed) {
        state = seed;
    }

    /**
     * Derives a seed from {@code seed} and an index, such as a game's number. Each index gives an independent sequence.
     */
    public static long stream(long seed, long index) {
        return mix(mix(seed + STEP) + (index + 1) * STEP);
    }

    /** Hashes a number, so that each bit of the input affects every bit of the result. */
    public static long mix(long z) {
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    /** Returns the current state. A generator that is created with this seed continues the same sequence. */
    public long seed() {
        return state;
    }

    /** Restarts the sequence, as if the generator had been created with this seed. */
    public void reseed(long seed) {
        state = seed;
    }

    /** Returns 64 random bits. */
    public long nextLong() {
        state += STEP;
        return mix(state);
    }

    /** Returns a random number from 0 to {@code bound - 1}. */
    public int below(int bound) {
        return (int) ((nextLong() >>> 32) * bound >>> 32);
    }

    /** Returns a random number from {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return min + below(max - min + 1);
    }

    /** Puts an array into random order, in place. */
    public void shuffle(int[] items) {
        for (int i = items.length - 1; i > 0; i--) {
            int other = below(i + 1);
            int item = items[i];
            items[i] = items[other];
            items[other] = item;
        }
    }

    /** Puts a list into random order, in place. */
    public <T> void shuffle(List<T> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, below(i + 1));
        }
    }
}
