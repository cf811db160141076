package dev.bestmove.rummy.search.sweep;

/**
 * Packs into an int the open runs of one suit in a {@link GeneralSweep}, counted by length. All complete runs are
 * counted under the minimum legal length.
 *
 * <pre>
 *   five bits each:   ... | length 3 | length 2 | length 1
 * </pre>
 */
final class OpenRuns {
    /** The most runs of one length. */
    static final int MAX_COUNT = 31;

    static final int IMPOSSIBLE = -1;

    private static final int BITS = 5;

    private OpenRuns() {}

    /** Encodes {@code count} runs of one length. Add such values to combine lengths. */
    static int of(int count, int length) {
        assert count >= 0 && count <= MAX_COUNT;
        return count << BITS * (length - 1);
    }

    static int count(int runs, int length) {
        return runs >>> BITS * (length - 1) & MAX_COUNT;
    }

    static int total(int runs) {
        int total = 0;
        for (int rest = runs; rest != 0; rest >>>= BITS) {
            total += rest & MAX_COUNT;
        }
        return total;
    }
}
