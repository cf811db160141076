package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;

/**
 * The lookup-table solver for skale. It takes cards of one 52-card deck as {@link HandBits}, and up to three jokers
 * that stand for missing cards. It returns the most cards that can be laid in runs of four or more. Thread-safe.
 *
 * <p>The suits compete only for the jokers. A lazily filled table gives the best result for one suit with 0 to 3
 * jokers, so the solver only has to try each way to divide the jokers among the suits.
 *
 * <p>A result is encoded as a <i>value</i>. Its high bits count the cards laid. Its low bits mark the cards that jokers
 * stand for, with the first card of the deck as the highest bit. The largest sum of values therefore lays the most
 * cards, and breaks ties in favour of the earliest stand-ins.
 */
public final class RunMasks {
    /** The features that this solver supports. Only the first two affect which cards are best to lay. */
    private static final long SUPPORTED = Feature.setOf(
            Feature.JOKERS,
            Feature.MISSING_STAND_INS,
            Feature.MELD_ALL,
            Feature.CAP,
            Feature.KNOCK,
            Feature.KEPT_WILDS);

    /** The value of a suit that lacks fewer cards than it is given jokers. */
    private static final long NO_ROOM = Long.MIN_VALUE / 8;
    /**
     * Indexed by a suit's ranks and its number of jokers. An entry is the value plus 2, or 1 if the suit lacks fewer
     * cards than there are jokers, or 0 if not computed yet.
     */
    private static final int[] BEST = new int[4 << 13];

    private RunMasks() {}

    static boolean supports(long features, CompiledRules rules) {
        return Feature.allSupported(features, SUPPORTED)
                && Feature.MISSING_STAND_INS.isIn(features)
                && rules.suits() == HandBits.SUITS
                && rules.ranks() == HandBits.RANKS
                && rules.jokers() <= 3
                && rules.shortestRun() == 4
                && rules.handLimit() > 0
                && rules.handLimit() <= 52;
    }

    /**
     * Returns the cards laid by the best play, including those that jokers stand for. The cards and jokers must number
     * at most 52.
     */
    public static long lay(long cards, int jokers) {
        long best = 0;
        for (int low = 0; low <= jokers; low++) {
            best = Math.max(best, share(cards, 0, low) + share(cards, 2, jokers - low));
        }
        long standIns = 0;
        for (int suit = 0; suit < 4; suit++) {
            standIns |= HandBits.inSuit(Integer.reverse((int) (best >>> 13 * (3 - suit))) >>> 19, suit);
        }
        return inRuns(cards | standIns);
    }

    /** Returns the best value of this suit and the next, when they share {@code jokers} jokers. */
    private static long share(long cards, int suit, int jokers) {
        long best = NO_ROOM;
        for (int first = 0; first <= jokers; first++) {
            best = Math.max(best, value(cards, suit, first) + value(cards, suit + 1, jokers - first));
        }
        return best;
    }

    private static long value(long cards, int suit, int jokers) {
        int best = best(HandBits.ranks(cards, suit), jokers);
        return best < 0 ? NO_ROOM : (long) (best >>> 13) << 52 | (long) (best & HandBits.WHOLE_SUIT) << 13 * (3 - suit);
    }

    // Threads that race to fill an entry write the same value.
    private static int best(int suit, int jokers) {
        int entry = BEST[suit << 2 | jokers];
        if (entry == 0) {
            int best = jokers == 0 ? Long.bitCount(inRuns(suit)) << 13 : -1;
            for (int missing = jokers == 0 ? 0 : ~suit & HandBits.WHOLE_SUIT; missing != 0; missing &= missing - 1) {
                int card = missing & -missing;
                int rest = best(suit | card, jokers - 1);
                best = rest < 0 ? best : Math.max(best, rest | Integer.reverse(card) >>> 19);
            }
            entry = best + 2;
            BEST[suit << 2 | jokers] = entry;
        }
        return entry - 2;
    }

    private static long inRuns(long cards) {
        long starts = cards & cards >>> 1 & cards >>> 2 & cards >>> 3;
        return starts | starts << 1 | starts << 2 | starts << 3;
    }
}
