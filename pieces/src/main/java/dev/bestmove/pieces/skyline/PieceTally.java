package dev.bestmove.pieces.skyline;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A count for every possible piece of a small width, so that a long list needs no profile worked out for each piece.
 *
 * <p>A piece's number has its heights, less one, as digits in base nine, with the first column lowest. Taking one from
 * every column is then a subtraction, and so is turning the piece upside down.
 */
final class PieceTally {
    private static final int HEIGHTS = 9;
    /** The counts then take 2 MiB. */
    private static final int MAX_WIDTH = 6;

    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final long EVERY_OTHER_BYTE = 0x00FF_00FF_00FFL;

    private final int width;
    private final boolean mirror;
    private final int[] counts;

    /** It begins with the counts of some profiles. */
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

    /** Whether so many pieces are worth going through all the counts at the end. */
    static boolean isWorthwhile(int width, int pieces) {
        return width <= MAX_WIDTH && pieces >= kinds(width) / 16;
    }

    /** Counts a piece that is known to be all digits from 1. */
    void add(byte[] digits, int start) {
        int number = 0;
        for (int column = width - 1; column >= 0; column--) {
            number = number * HEIGHTS + digits[start + column] - '1';
        }
        counts[number]++;
    }

    /**
     * Counts pieces that are each followed by the {@code gap} bytes before the first, and returns how many. A piece and
     * its gap are read as one word. It stops before any that is written otherwise, or is too near the end of the array.
     */
    int add(byte[] digits, int start, int gap, int count) {
        int stride = width + gap;
        if (stride > Long.BYTES) {
            return 0;
        }
        long columns = (1L << Byte.SIZE * width) - 1;
        long whole = -1L >>> Byte.SIZE * (Long.BYTES - stride);
        // Less the lowest piece and its gap, each column is a height, and the gap is nothing.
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

    /** Adds up the pairs, once each count has been moved to the number of its profile. */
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
     * The number of the same piece with its lowest column at height one, and the lesser way round if it may be
     * mirrored.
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
