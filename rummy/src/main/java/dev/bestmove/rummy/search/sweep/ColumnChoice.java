package dev.bestmove.rummy.search.sweep;

/**
 * What a {@link FourSuitSweep} does in one column, in one word. It is the sum of a part for each suit.
 *
 * <pre>
 *   bits   48..50      40..47    32..39        24..31   20..23   16..19    0..15
 *          could       cards     wilds used    wilds    sets     discard,  run places,
 *          extend      in sets   or owed       used              by suit   by suit
 * </pre>
 */
final class ColumnChoice {
    static final long NONE = -1;

    private static final int DISCARDS = 16;
    private static final int SETS = 20;
    private static final int USED = 24;
    private static final int COMMITTED = 32;
    private static final int IN_SETS = 40;
    private static final int COULD_EXTEND = 48;

    private ColumnChoice() {}

    /** One suit's part. {@code discard} is 1 or 0. */
    static long part(int suit, int runPlaces, int discard, int used, int committed, int inSets, boolean couldExtend) {
        return (long) runPlaces << 4 * suit
                | (long) discard << DISCARDS + suit
                | (long) used << USED
                | (long) committed << COMMITTED
                | (long) inSets << IN_SETS
                | (couldExtend ? 1L << COULD_EXTEND : 0);
    }

    static long withSets(long choice, int sets) {
        return choice | (long) sets << SETS;
    }

    static int sets(long choice) {
        return (int) (choice >>> SETS) & 15;
    }

    static int runPlaces(long choice, int suit) {
        return (int) (choice >>> 4 * suit) & 15;
    }

    static boolean laysRun(long choice) {
        return (choice & (1 << DISCARDS) - 1) != 0;
    }

    /** A bit for each suit that discards. */
    static int discards(long choice) {
        return (int) (choice >>> DISCARDS) & 15;
    }

    /** The wild cards that this column's runs hold. */
    static int used(long choice) {
        return (int) (choice >>> USED) & 255;
    }

    /** Those, and the ones that its short runs are sure to need later. */
    static int committed(long choice) {
        return (int) (choice >>> COMMITTED) & 255;
    }

    static int inSets(long choice) {
        return (int) (choice >>> IN_SETS) & 255;
    }

    /**
     * Whether a card goes to a set although it could extend a complete run, which is better if the sets can spare it.
     */
    static boolean couldExtend(long choice) {
        return (choice & 7L << COULD_EXTEND) != 0;
    }
}
