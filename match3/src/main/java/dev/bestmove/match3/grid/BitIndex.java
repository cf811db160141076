package dev.bestmove.match3.grid;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Operations on bit indexes and masks. A mask is a set of cells, stored as an array of {@code long} words with one bit
 * for each cell. A cell's bit index is {@code word * 64 + bit}, and {@link Terrain} says which cell has which index.
 *
 * <p>The cell above another in the same column has the next higher index.
 */
public final class BitIndex {
    public static final int NONE = -1;
    public static final int PER_WORD = Long.SIZE;

    private BitIndex() {}

    public static int of(int word, int bit) {
        assert bit >= 0 && bit < PER_WORD;
        return word << 6 | bit;
    }

    /** The bit index of the lowest set bit in {@code bits}, which is word number {@code word} of a mask. */
    public static int lowest(int word, long bits) {
        return of(word, Long.numberOfTrailingZeros(bits));
    }

    /** The bit index of the nth lowest set bit in {@code bits}, counting from 0. */
    public static int nth(int word, long bits, int n) {
        // The first six steps use arithmetic in place of branches, which the processor would mispredict.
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

    /** A word with only this cell's bit set. Java uses only the low six bits of a shift distance. */
    public static long mask(int bitIndex) {
        return 1L << bitIndex;
    }

    /** The cell's bit, as 0 or 1, given the word of a mask that holds it. */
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

    /** The bit indexes of all the cells in a mask, in ascending order. */
    public static IntStream all(long[] mask) {
        return BitSet.valueOf(mask).stream();
    }
}
