package dev.bestmove.match3.grid;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * A cell's place in a mask of several words: {@code word * 64 + bit}. {@link Terrain} says which cell has which spot.
 *
 * <p>Within a column, the spot above another is one more.
 */
public final class BitIndex {
    public static final int NONE = -1;
    public static final int PER_WORD = Long.SIZE;

    private BitIndex() {}

    public static int of(int word, int bit) {
        assert bit >= 0 && bit < PER_WORD;
        return word << 6 | bit;
    }

    /** The spot of the lowest of some bits of a word. */
    public static int lowest(int word, long bits) {
        return of(word, Long.numberOfTrailingZeros(bits));
    }

    /** The spot of the nth lowest of some bits of a word, from 0. */
    public static int nth(int word, long bits, int n) {
        // The first few steps are taken or not by arithmetic, since their number cannot be guessed.
        long rest = bits;
        for (int i = 0; i < 6; i++) {
            rest &= rest + (i - n >> 31);
        }
        for (int i = 6; i < n; i++) {
            rest &= rest - 1;
        }
        return lowest(word, rest);
    }

    public static int word(int bitIndex) {
        return bitIndex >> 6;
    }

    public static int bit(int bitIndex) {
        return bitIndex & 63;
    }

    /** The spot alone, within its word. A shift takes only the low six bits of its distance. */
    public static long mask(int bitIndex) {
        return 1L << bitIndex;
    }

    /** The spot's bit of its word, as 0 or 1. */
    public static long valueIn(long word, int bitIndex) {
        return word >>> bitIndex & 1;
    }

    public static boolean isIn(long[] mask, int bitIndex) {
        return valueIn(mask[word(bitIndex)], bitIndex) != 0;
    }

    public static void add(long[] mask, int bitIndex) {
        mask[word(bitIndex)] |= mask(bitIndex);
    }

    public static void remove(long[] mask, int bitIndex) {
        mask[word(bitIndex)] &= ~mask(bitIndex);
    }

    public static int count(long[] mask) {
        int count = 0;
        for (long word : mask) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The spots of a mask, in order. */
    public static IntStream all(long[] mask) {
        return BitSet.valueOf(mask).stream();
    }
}
