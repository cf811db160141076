package dev.bestmove.rummy.search.sweep;

/**
 * Packs into a long what a {@link FourSuitSweep} does in one column. A choice is the sum of one {@link #part} for each
 * suit.
 *
 * <pre>
 *   bits   48..50      40..47    32..39        24..31   20..23   16..19    0..15
 *          could       cards     wilds         wilds    sets     discard,  run places,
 *          extend      in sets   committed     used              by suit   by suit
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

    /** Returns one suit's part of a choice. {@code discard} is 1 or 0. */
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

    /**
     * Returns the wild cards {@link #used} in this column, plus those that its short runs are certain to need later.
     */
    static int committed(long choice) {
        return (int) (choice >>> COMMITTED) & 255;
    }

    static int inSets(long choice) {
        return (int) (choice >>> IN_SETS) & 255;
    }

    /**
     * Whether a card goes to a set although it could extend a complete run. The run is better if the sets can spare the
     * card.
     */
    static boolean couldExtend(long choice) {
        return (choice & 7L << COULD_EXTEND) != 0;
    }
}
