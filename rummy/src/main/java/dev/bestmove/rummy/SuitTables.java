package dev.bestmove.rummy;

import dev.bestmove.rummy.internal.RunMasks;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The fast path for one plain deck, as in gin. Threads may share it.
 *
 * <p>Once the sets are chosen the suits are independent, and a table gives each one's loss outside its runs, with and
 * without the discard. A hand has few ranks with three or more cards, and each can be used in at most six ways. Hands
 * are laid out as in {@link RunMasks}.
 */
final class SuitTables {
    private static final long EACH_SUIT = 0x0001_0001_0001_0001L;

    private static final int MOST_SHARED = 64;
    private static final Map<List<Object>, SuitTables> SHARED = new ConcurrentHashMap<>();

    private final int shortest;
    private final boolean meldAll;
    /** By suit mask: the loss, and then what the best discard from the suit adds to it, which is usually negative. */
    private final int[] table = new int[2 << 13];

    private SuitTables(Rules rules, Goal goal) {
        shortest = rules.shortestRun();
        meldAll = rules.meldAll();
        for (int suit = 0; suit < 1 << rules.ranks(); suit++) {
            for (long left = suit & ~inRuns(suit); left != 0; left &= left - 1) {
                table[2 * suit] += goal.weight(rules.cost(Long.numberOfTrailingZeros(left) + 1));
            }
            table[2 * suit + 1] = Stock.IMPOSSIBLE;
            for (int rest = suit; rest != 0; rest &= rest - 1) {
                table[2 * suit + 1] = Math.min(table[2 * suit + 1], table[2 * (suit ^ rest & -rest)] - table[2 * suit]);
            }
        }
    }

    /** Equal rules share their tables, as do the requests that each bring the same rules object. */
    static SuitTables shared(Rules rules, Goal goal) {
        if (SHARED.size() > MOST_SHARED) {
            SHARED.clear();
        }
        return SHARED.computeIfAbsent(List.of(rules, goal), key -> new SuitTables(rules, goal));
    }

    static boolean suit(Rules rules) {
        return rules.copies() == 1
                && rules.jokers() == 0
                && rules.wilds() == Rules.Wilds.JOKERS
                && rules.suits() <= 4
                && rules.ranks() <= 13
                && rules.smallestSet() == 3
                && !rules.aceHigh()
                && rules.pureRuns() == 0
                && !rules.furtherRun()
                && !rules.pairs()
                && rules.cap() == 0
                && rules.handSize() > 0
                && rules.handSize() < 16;
    }

    private long inRuns(long cards) {
        long starts = cards;
        for (int i = 1; i < shortest; i++) {
            starts &= cards >>> i;
        }
        long runs = starts;
        for (int i = 1; i < shortest; i++) {
            runs |= starts << i;
        }
        return runs;
    }

    /** The least loss, or -1 if a hand that is due a discard needs none, because it all melds. */
    int loss(long cards, boolean discard) {
        return rest(cards, setRanks(cards), discard);
    }

    private static long setRanks(long cards) {
        long both = cards & cards >>> 32;
        long either = cards | cards >>> 32;
        return (both & either >>> 16 | either & both >>> 16) & RunMasks.SUIT;
    }

    private int withSets(long cards, long ranks, boolean discard) {
        long set = cards & EACH_SUIT * (ranks & -ranks);
        long others = ranks & ranks - 1;
        int least = Math.min(rest(cards, others, discard), rest(cards ^ set, others, discard));
        for (long spare = Long.bitCount(set) == 4 ? set : 0; spare != 0; spare &= spare - 1) {
            least = Math.min(least, rest(cards ^ set ^ spare & -spare, others, discard));
        }
        return least;
    }

    private int rest(long cards, long ranks, boolean discard) {
        return ranks == 0 ? runLoss(cards, discard) : withSets(cards, ranks, discard);
    }

    private int runLoss(long cards, boolean discard) {
        int a = ((int) cards & RunMasks.SUIT) << 1;
        int b = ((int) (cards >>> 16) & RunMasks.SUIT) << 1;
        int c = ((int) (cards >>> 32) & RunMasks.SUIT) << 1;
        int d = ((int) (cards >>> 48) & RunMasks.SUIT) << 1;
        int loss = table[a] + table[b] + table[c] + table[d];
        if (!discard) {
            return loss;
        }
        return loss == 0 && meldAll
                ? -1
                : loss + Math.min(Math.min(table[a + 1], table[b + 1]), Math.min(table[c + 1], table[d + 1]));
    }

    /** Writes a layout with the loss that {@link #loss} gave, by retracing its choices. */
    void trace(long cards, boolean discard, int loss, Layout layout) {
        layout.clear();
        long inSets = 0;
        for (long ranks = setRanks(cards); ranks != 0; ranks &= ranks - 1) {
            long all = cards & EACH_SUIT * (ranks & -ranks);
            long set = all;
            for (long spare = Long.bitCount(all) == 4 ? all : 0;
                    set != 0 && rest(cards ^ set, ranks & ranks - 1, discard) != loss;
                    spare &= spare - 1) {
                set = spare == 0 ? 0 : all ^ spare & -spare;
            }
            layout.putSets(Long.numberOfTrailingZeros(ranks), Long.signum(set));
            cards ^= set;
            inSets |= set;
        }
        long thrown = 0;
        for (long rest = discard && loss >= 0 ? cards : 0; rest != 0; rest &= rest - 1) {
            int cell = cell(Long.numberOfTrailingZeros(rest));
            if (cell > layout.discard && runLoss(cards ^ rest & -rest, false) == loss) {
                thrown = rest & -rest;
                layout.discard = cell;
            }
        }
        write(inRuns(cards ^ thrown), inSets, -1, layout);
    }

    /** Writes masks into a layout. Cards that are not in {@code real} are stand-ins. */
    static void write(long inRuns, long inSets, long real, Layout layout) {
        for (long rest = inRuns | inSets; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            layout.put(cell(bit), (int) (inRuns >>> bit & 1), (int) (inSets >>> bit & 1), 0, (int) (real >>> bit & 1));
        }
        layout.jokers = Long.bitCount((inRuns | inSets) & ~real);
    }

    private static int cell(int bit) {
        return (bit & 15) << 3 | bit >> 4;
    }
}
