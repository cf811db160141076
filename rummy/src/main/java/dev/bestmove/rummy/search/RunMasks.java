package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;

/**
 * Lays the most cards of one 52-card deck in runs of four or more, with up to three jokers that stand for missing
 * cards. Threads may share it.
 *
 * <p>Hands are {@link HandBits}. Suits only compete for jokers. So a table gives each suit's best with 0 to 3 of them,
 * and what is left is to share the jokers out. A value is the cards laid, followed by the stand-ins with the first card
 * as the highest bit; the largest sum is then both the best answer and, among equals, the one whose stand-ins come
 * first.
 */
public final class RunMasks {
    /** None of these but the first two changes which cards are best laid. */
    private static final long SUPPORTED = Feature.setOf(
            Feature.JOKERS,
            Feature.MISSING_STAND_INS,
            Feature.MELD_ALL,
            Feature.CAP,
            Feature.KNOCK,
            Feature.KEPT_WILDS);

    private static final long NO_ROOM = Long.MIN_VALUE / 8;
    /** By suit mask and jokers: a value plus 2, 1 for "too few cards are missing", or 0 until it is first needed. */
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

    /** The cards and stand-ins of the best answer. The cards and jokers together are at most 52. */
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

    /** The best way to give this suit and the next so many jokers. */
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
