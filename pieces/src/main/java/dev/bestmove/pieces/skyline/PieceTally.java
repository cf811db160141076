package dev.bestmove.pieces.skyline;

/**
 * A count for every possible piece of a small width, so that a long list needs no profile worked out for each. A piece's
 * number is its heights, less one, read in base nine.
 */
final class PieceTally {
    private static final int HEIGHTS = 9;
    /** The counts then take 2 MiB. */
    private static final int WIDEST = 6;

    private final int width;
    private final int[] counts;

    /** Takes a piece as ASCII digits, with the lowest of them. */
    @FunctionalInterface
    interface Visitor {
        void visit(byte[] digits, int lowest, int count);
    }

    PieceTally(int width) {
        this.width = width;
        counts = new int[kinds(width)];
    }

    private static int kinds(int width) {
        return (int) Math.pow(HEIGHTS, width);
    }

    /** Whether so many pieces are worth going through all the counts at the end. */
    static boolean pays(int width, int pieces) {
        return width <= WIDEST && pieces >= kinds(width) / 16;
    }

    /** Counts pieces that lie so many bytes apart, up to the first that is not all digits from 1. Returns how many. */
    int add(byte[] digits, int start, int stride, int count) {
        for (int added = 0, at = start; added < count; added++, at += stride) {
            int number = number(digits, at);
            if (number < 0) {
                return added;
            }
            counts[number]++;
        }
        return count;
    }

    /** Negative if it is no piece. The loop has a fixed length, so that the compiler unrolls it. */
    private int number(byte[] digits, int at) {
        int number = 0;
        int faults = 0;
        for (int column = 0; column < WIDEST; column++) {
            if (column < width) {
                int height = digits[at + column] - '1';
                faults |= height | HEIGHTS - 1 - height;
                number = number * HEIGHTS + height;
            }
        }
        return number | faults >> 31;
    }

    void forEach(Visitor visitor) {
        byte[] digits = new byte[width];
        for (int number = 0; number < counts.length; number++) {
            if (counts[number] > 0) {
                visitor.visit(digits, spell(number, digits), counts[number]);
            }
        }
    }

    /** Writes a piece's digits, and returns the lowest. */
    private int spell(int number, byte[] digits) {
        int lowest = '9';
        for (int column = width - 1, rest = number; column >= 0; column--, rest /= HEIGHTS) {
            digits[column] = (byte) ('1' + rest % HEIGHTS);
            lowest = Math.min(lowest, digits[column]);
        }
        return lowest;
    }
}
