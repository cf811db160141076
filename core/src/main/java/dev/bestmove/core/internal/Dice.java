package dev.bestmove.core.internal;

import java.util.Collections;
import java.util.List;

/** Seeded randomness (SplitMix64) that is the same on every machine and JDK. For one thread. */
public final class Dice {
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private long state;

    public Dice(long seed) {
        state = seed;
    }

    /** A seed for the {@code index}th independent stream of {@code seed}. */
    public static long stream(long seed, long index) {
        return mix(mix(seed + STEP) + (index + 1) * STEP);
    }

    /** Spreads every bit of a number over the whole word. */
    public static long mix(long z) {
        z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
        z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
        return z ^ z >>> 31;
    }

    /** The seed from which new dice would go on as these do. */
    public long seed() {
        return state;
    }

    public void reseed(long seed) {
        state = seed;
    }

    public long nextLong() {
        state += STEP;
        return mix(state);
    }

    /** A number from 0 to {@code bound - 1}. */
    public int below(int bound) {
        return (int) ((nextLong() >>> 32) * bound >>> 32);
    }

    /** A number from {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return min + below(max - min + 1);
    }

    public void shuffle(int[] items) {
        for (int i = items.length - 1; i > 0; i--) {
            int other = below(i + 1);
            int item = items[i];
            items[i] = items[other];
            items[other] = item;
        }
    }

    public <T> void shuffle(List<T> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, below(i + 1));
        }
    }
}
