package dev.bestmove.rummy.problem;

/**
 * A way in which a problem departs from the plainest rummy: one deck, runs alone, no wild card, no table and no
 * discard.
 *
 * <p>Each fast path lists the features that it is exact for, and declines a problem that uses any other. So a new
 * constant sends its problems to the general solver. A set of features is a mask of their {@link #bit}s.
 */
public enum Feature {
    /** The deck has a card more than once. */
    COPIES,
    JOKERS,
    /** The card above an indicator is wild, and the jokers play as its face. */
    WILD_INDICATOR,
    WILD_RANK,
    /** A wild card may only stand for a card that the hand lacks. */
    MISSING_STAND_INS,
    SETS,
    /** Wild cards may make a set larger than the number of suits. */
    LARGE_SETS,
    ACE_HIGH,
    /** A hand that all melds needs no discard. */
    MELD_ALL,
    REARRANGING,
    LAYING_OFF,
    /** A wild card on the table stands for its card until that takes its place. */
    BOUND_JOKERS,
    /** Until then its meld may only be added to. */
    LOCKED_MELDS,
    OPENING_USES_TABLE,
    PURE_RUNS,
    FURTHER_RUN,
    PAIRS,
    /** The cards left in hand may differ in cost. */
    UNEVEN_COSTS,
    CAP,
    KNOCK,

    // These come from the turn, and not from the rules.

    /** There are melds on the table. */
    TABLE,
    /** The player has not opened yet. */
    OPENING,
    /** The hand has one card too many. */
    DISCARD,
    /** Wild cards stay in the hand, unless laying them empties it. */
    KEPT_WILDS;

    public long bit() {
        return 1L << ordinal();
    }

    /** This feature's bit if it is used, and otherwise none. */
    public long when(boolean used) {
        return used ? bit() : 0;
    }

    public boolean isIn(long features) {
        return (features & bit()) != 0;
    }

    public static long setOf(Feature... features) {
        long set = 0;
        for (Feature feature : features) {
            set |= feature.bit();
        }
        return set;
    }

    public static boolean allSupported(long used, long supported) {
        return (used & ~supported) == 0;
    }
}
