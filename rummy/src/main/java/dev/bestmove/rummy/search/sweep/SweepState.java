package dev.bestmove.rummy.search.sweep;

/**
 * Packs into a long the state of a {@link FourSuitSweep}: everything that the rest of the search depends on.
 *
 * <pre>
 *   bits   55..59   54        53            48..52       36..47 ... 0..11
 *          column   run due   discard due   wilds left   suit 3     suit 0
 *
 *   a suit's open runs, four bits each:   length 3 or more | length 2 | length 1
 * </pre>
 */
final class SweepState {
    static final int SUITS = 4;
    /** The largest number of wild cards, or of runs of one length, that a state can hold. */
    static final int MAX_COUNT = 15;

    private static final int RUN_BITS = 12;
    private static final int WILDS = SUITS * RUN_BITS;
    private static final long DISCARD_DUE = 1L << 53;
    private static final long RUN_DUE = 1L << 54;
    private static final int COLUMN = 55;

    private SweepState() {}

    /** A state with no open run. */
    static long of(int column, int wilds, boolean discardDue, boolean runDue) {
        assert wilds >= 0 && wilds <= MAX_COUNT;
        return (long) column << COLUMN
                | (long) wilds << WILDS
                | (discardDue ? DISCARD_DUE : 0)
                | (runDue ? RUN_DUE : 0);
    }

    /** Encodes one suit's open runs. Add such values to combine suits. */
    static long openRuns(int suit, int ones, int twos, int complete) {
        assert (ones | twos | complete) >= 0 && (ones | twos | complete) <= MAX_COUNT;
        return (long) (ones | twos << 4 | complete << 8) << RUN_BITS * suit;
    }

    /**
     * Returns the state in the next column, after a choice that leaves these {@link #openRuns} and uses
     * {@code wildsUsed} wild cards.
     */
    static long next(long state, long choice, long openRuns, int wildsUsed) {
        long next = (state >>> WILDS << WILDS) + (1L << COLUMN) - ((long) wildsUsed << WILDS) + openRuns;
        return next
                & ~((ColumnChoice.discards(choice) != 0 ? DISCARD_DUE : 0)
                        | (ColumnChoice.laysRun(choice) ? RUN_DUE : 0));
    }

    static long withOneMoreWild(long state) {
        return state + (1L << WILDS);
    }

    static int column(long state) {
        return (int) (state >>> COLUMN);
    }

    static int wilds(long state) {
        return (int) (state >>> WILDS) & 31;
    }

    static boolean isDiscardDue(long state) {
        return (state & DISCARD_DUE) != 0;
    }

    static boolean isRunDue(long state) {
        return (state & RUN_DUE) != 0;
    }

    /** A suit's open runs, for {@link #ones}, {@link #twos} and {@link #complete}. */
    static int runs(long state, int suit) {
        return (int) (state >>> RUN_BITS * suit) & (1 << RUN_BITS) - 1;
    }

    static int ones(int runs) {
        return runs & MAX_COUNT;
    }

    static int twos(int runs) {
        return runs >> 4 & MAX_COUNT;
    }

    static int complete(int runs) {
        return runs >> 8;
    }

    /**
     * Returns a cache key for one suit's options in a column: its open runs, the sets, the wild cards left and whether
     * a discard is due.
     */
    static int optionsKey(long state, int suit, int sets) {
        return ((int) (state >>> WILDS) & 63) << 16 | sets << RUN_BITS | runs(state, suit);
    }
}
