package dev.bestmove.pieces.skyline;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Counts skyline pieces of up to six columns, in an array with one entry for every possible piece. For a long list,
 * this is faster than computing each piece's profile.
 *
 * <p>A piece's index is a number in base nine. Its digits are the heights minus one, and the first column is the least
 * significant digit. Lowering every column by one is then a subtraction, and so is turning the piece upside down.
 */
final class PieceTally {
    private static final int HEIGHTS = 9;
    /** At this width the counts take 2 MiB. */
    private static final int MAX_WIDTH = 6;

    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long EVERY_OTHER_BYTE = 0x00FF_00FF_00FFL;

    private final int width;
    private final boolean mirror;
    private final int[] counts;

    /** Creates a tally that starts with the pieces already counted in {@code earlier}. */
    PieceTally(int width, boolean mirror, Profiles earlier) {
        this.width = width;
        this.mirror = mirror;
        counts = new int[kinds(width)];
        for (int profile = 0; profile < earlier.size(); profile++) {
            int number = 0;
            for (int column = width - 1; column >= 0; column--) {
                number = number * HEIGHTS + earlier.height(profile, column, width);
            }
            counts[number] += earlier.count(profile);
        }
    }

    private static int kinds(int width) {
        return (int) Math.pow(HEIGHTS, width);
    }

    /** Returns whether there are enough pieces to repay the final pass over the whole array. */
    static boolean isWorthwhile(int width, int pieces) {
        return width <= MAX_WIDTH && pieces >= kinds(width) / 16;
    }

    /** Counts one piece. The caller must have checked that its digits are all from 1 to 9. */
    void add(byte[] digits, int start) {
        int number = 0;
        for (int column = width - 1; column >= 0; column--) {
            number = number * HEIGHTS + digits[start + column] - '1';
        }
        counts[number]++;
    }

    /**
     * Counts up to {@code count} evenly spaced pieces, and returns how many it counted. Each piece must be followed by
     * the same {@code gap} separator bytes that come before the first piece. A piece and its separator are read as one
     * long. It stops at a piece that is written differently, or that is too close to the end of the array.
     */
    int add(byte[] digits, int start, int gap, int count) {
        int stride = width + gap;
        if (stride > Long.BYTES) {
            return 0;
        }
        long columns = (1L << Byte.SIZE * width) - 1;
        long whole = -1L >>> Byte.SIZE * (Long.BYTES - stride);
        // Subtracting the all-ones piece and its separator leaves heights from 0, and zeros in the separator.
        long lowest = '1' * EACH_BYTE & columns;
        for (int i = 0; i < gap; i++) {
            lowest |= (long) digits[start - gap + i] << Byte.SIZE * (width + i);
        }
        long faults = EACH_BYTE << 7 | ~columns;
        long tooHigh = (128 - HEIGHTS) * EACH_BYTE & columns;
        ByteBuffer words = ByteBuffer.wrap(digits).order(ByteOrder.LITTLE_ENDIAN);
        int most = Math.min(count, Math.max(0, digits.length - Long.BYTES - start) / stride);
        for (int added = 0; added < most; added++) {
            long heights = words.getLong(start + added * stride) - lowest & whole;
            if (((heights | heights + tooHigh) & faults) != 0) {
                return added;
            }
            long twos = (heights & EVERY_OTHER_BYTE) + HEIGHTS * (heights >>> 8 & EVERY_OTHER_BYTE);
            counts[(char) twos + 81 * ((char) (twos >>> 16) + 81 * (int) (twos >>> 32))]++;
        }
        return most;
    }

    /** Moves each piece's count to the index of its profile, and then adds up the pairs. */
    void addUp(PairSums sums) {
        for (int number = 0; number < counts.length; number++) {
            int count = counts[number];
            if (count > 0) {
                counts[number] = 0;
                counts[profile(number)] += count;
            }
        }
        for (int number = 0; number < counts.length; number++) {
            if (counts[number] > 0) {
                int partner = profile(counts.length - 1 - number);
                sums.add(number, counts[number], partner, counts[partner]);
            }
        }
    }

    /**
     * Returns the index of a piece's profile: the piece lowered until its shortest column has height one. With
     * mirroring, it is the smaller index of the two directions.
     */
    private int profile(int number) {
        int lowest = HEIGHTS;
        int reverse = 0;
        for (int column = 0, rest = number; column < width; column++, rest /= HEIGHTS) {
            int height = rest % HEIGHTS;
            lowest = Math.min(lowest, height);
            reverse = reverse * HEIGHTS + height;
        }
        return (mirror ? Math.min(number, reverse) : number) - lowest * (counts.length / (HEIGHTS - 1));
    }
}
