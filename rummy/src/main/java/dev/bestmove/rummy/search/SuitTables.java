package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.Layout;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The lookup-table solver for one deck with no wild cards and no table, as in gin. It takes a hand as {@link HandBits}
 * and returns the least loss. Thread-safe.
 *
 * <p>Once the sets are chosen, the suits are independent of each other. A precomputed table, indexed by the ranks held
 * in one suit, gives the loss of the cards outside runs, with and without a discard. So only the sets need a search.
 * That search is small, because a hand has few ranks with three or more cards, and each such rank can be used in at
 * most six ways.
 */
public final class SuitTables {
    /**
     * The features that this solver supports. They include the rules about tables and wild cards, which have no effect
     * on a problem that has neither.
     */
    private static final long SUPPORTED = Feature.setOf(
            Feature.SETS,
            Feature.MELD_ALL,
            Feature.UNEVEN_COSTS,
            Feature.KNOCK,
            Feature.DISCARD,
            Feature.MISSING_STAND_INS,
            Feature.LARGE_SETS,
            Feature.REARRANGING,
            Feature.LAYING_OFF,
            Feature.BOUND_JOKERS,
            Feature.LOCKED_MELDS,
            Feature.OPENING_USES_TABLE,
            Feature.KEPT_WILDS);

    private static final int MAX_SHARED = 64;
    private static final Map<Measure, Map<CompiledRules, SuitTables>> SHARED =
            Map.of(Measure.CARDS, new ConcurrentHashMap<>(), Measure.POINTS, new ConcurrentHashMap<>());

    private final int shortest;
    /**
     * The distance in ranks from the first card of a run to the third, or to the second if a run may have two cards.
     */
    private final int thirdOfRun;

    private final boolean meldAll;
    /**
     * Two entries for each mask of ranks: the suit's loss, and the change in that loss from the best discard in the
     * suit. The change is usually negative.
     */
    private final int[] table = new int[2 << HandBits.RANKS];

    private SuitTables(CompiledRules rules, Measure goal) {
        shortest = rules.shortestRun();
        thirdOfRun = Math.min(2, shortest - 1);
        meldAll = rules.has(Feature.MELD_ALL);
        // For each mask of leftover ranks: their total loss, and the loss of the costliest one.
        int[] losses = new int[1 << rules.ranks()];
        int[] costliest = new int[losses.length];
        for (int column = 0; column < rules.ranks(); column++) {
            int weight = goal.weight(rules.cost(column + 1));
            for (int lower = 0; lower < 1 << column; lower++) {
                losses[1 << column | lower] = losses[lower] + weight;
                costliest[1 << column | lower] = costliest[lower] > weight ? costliest[lower] : weight;
            }
        }
        for (int suit = 0; suit < losses.length; suit++) {
            int left = suit & ~(int) inRuns(suit);
            table[2 * suit] = losses[left];
            table[2 * suit + 1] = left != 0 ? -costliest[left] : cheapestBreak(suit);
        }
    }

    /**
     * For a suit whose cards are all in runs, returns the least loss after one of them is discarded. The entries for
     * smaller masks must be filled in already.
     */
    private int cheapestBreak(int suit) {
        int least = CardPool.IMPOSSIBLE;
        for (int rest = suit; rest != 0; rest &= rest - 1) {
            least = Math.min(least, table[2 * (suit ^ rest & -rest)]);
        }
        return least;
    }

    /** Returns the tables for these rules and this goal, from a cache that all threads share. */
    public static SuitTables shared(CompiledRules rules, Measure goal) {
        Map<CompiledRules, SuitTables> known = Objects.requireNonNull(SHARED.get(goal));
        SuitTables tables = known.get(rules);
        if (tables == null) {
            if (known.size() >= MAX_SHARED) {
                known.clear();
            }
            tables = new SuitTables(rules, goal);
            known.put(rules, tables);
        }
        return tables;
    }

    /** Whether this solver is exact for these features and rules. */
    public static boolean supports(long features, CompiledRules rules) {
        return Feature.allSupported(features, SUPPORTED)
                && rules.suits() <= HandBits.SUITS
                && rules.ranks() <= HandBits.RANKS
                && rules.smallestSet() == 3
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

    /**
     * Returns the least loss of a hand, after the best discard if {@code discard} is true. Returns -1 if a discard is
     * due but the rules waive it because the whole hand melds.
     */
    public int loss(long cards, boolean discard) {
        long ranks = HandBits.tripled(cards);
        long inSets = cards & HandBits.inEverySuit(ranks);
        long starts = cards & cards >>> 1 & cards >>> thirdOfRun;
        // In most hands no card of a set could be in a run, and then every set is best laid whole.
        if ((inSets & (starts | starts << 1 | starts << thirdOfRun)) == 0 && (meldAll || !discard)) {
            return runLoss(cards ^ inSets, discard);
        }
        return rest(cards, ranks, discard);
    }

    private int withSets(long cards, long ranks, boolean discard) {
        long set = cards & HandBits.inEverySuit(ranks & -ranks);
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
        int a = 2 * HandBits.ranks(cards, 0);
        int b = 2 * HandBits.ranks(cards, 1);
        int c = 2 * HandBits.ranks(cards, 2);
        int d = 2 * HandBits.ranks(cards, 3);
        int loss = table[a] + table[b] + table[c] + table[d];
        if (!discard) {
            return loss;
        }
        return loss == 0 && meldAll
                ? -1
                : loss + Math.min(Math.min(table[a + 1], table[b + 1]), Math.min(table[c + 1], table[d + 1]));
    }

    /** Returns the cards among {@code allowed} whose discard leaves the least penalty. The goal must be points. */
    public long bestDiscards(long cards, long allowed) {
        long meldable = inRuns(cards) | HandBits.inEverySuit(HandBits.tripled(cards));
        int whole = Measure.POINTS.penalty(loss(cards, false));
        int least = Integer.MAX_VALUE;
        long best = 0;
        for (long rest = allowed & ~meldable; rest != 0; rest &= rest - 1) {
            int left = whole - cost(rest & -rest);
            // Branch-free, because the processor could not predict this comparison.
            best = best & (left - least >> 31 ^ -1) | rest & -rest & (least - left >> 31 ^ -1);
            least = Math.min(least, left);
        }
        for (long rest = allowed & meldable; rest != 0; rest &= rest - 1) {
            int left = Measure.POINTS.penalty(loss(cards ^ rest & -rest, false));
            if (left <= least) {
                best = (left < least ? 0 : best) | rest & -rest;
                least = left;
            }
        }
        return best;
    }

    private int cost(long card) {
        return Measure.POINTS.penalty(table[2 << Cell.column(HandBits.cell(Long.numberOfTrailingZeros(card)))]);
    }

    /** Returns the least loss of a defender's hand, which may lay cards off on the best melds of the knocker's hand. */
    public int lossLayingOff(long cards, long knocker) {
        long inSets = inSets(knocker, false, loss(knocker, false));
        long runs = inRuns(knocker ^ inSets);
        return layingOff(cards, runs, HandBits.inEverySuit(HandBits.tripled(inSets)), 0);
    }

    /**
     * Takes the lowest card that can be laid off and is not in {@code kept}, and tries both laying it off and keeping
     * it.
     */
    private int layingOff(long cards, long runs, long setRanks, long kept) {
        long ends = runs << 1 | runs >>> 1;
        long card = Long.lowestOneBit(cards & ~kept & (ends | setRanks));
        if (card == 0) {
            return loss(cards, false);
        }
        if ((card & ends) != 0) {
            return Math.min(
                    layingOff(cards, runs, setRanks, kept | card),
                    layingOff(cards ^ card, runs | card, setRanks, kept));
        }
        // The card fits a set now, but it may also fit a run later, once other cards have extended that run.
        return Math.min(layingOff(cards, runs, setRanks & ~card, kept), layingOff(cards ^ card, runs, setRanks, kept));
    }

    /** Returns the cards in the sets of a best play. {@code loss} is the result of {@link #loss}. */
    private long inSets(long cards, boolean discard, int loss) {
        long inSets = 0;
        for (long ranks = HandBits.tripled(cards); ranks != 0; ranks &= ranks - 1) {
            long all = cards & HandBits.inEverySuit(ranks & -ranks);
            long set = all;
            for (long spare = Long.bitCount(all) == 4 ? all : 0;
                    set != 0 && rest(cards ^ inSets ^ set, ranks & ranks - 1, discard) != loss;
                    spare &= spare - 1) {
                set = spare == 0 ? 0 : all ^ spare & -spare;
            }
            inSets |= set;
        }
        return inSets;
    }

    /** Writes the layout of a best play. {@code loss} is the result of {@link #loss}. */
    void trace(long cards, boolean discard, int loss, Layout layout) {
        layout.clear();
        long inSets = inSets(cards, discard, loss);
        for (long ranks = HandBits.tripled(inSets); ranks != 0; ranks &= ranks - 1) {
            layout.putSets(Long.numberOfTrailingZeros(ranks), 1);
        }
        cards ^= inSets;
        long thrown = 0;
        for (long rest = discard && loss >= 0 ? cards : 0; rest != 0; rest &= rest - 1) {
            int cell = HandBits.cell(Long.numberOfTrailingZeros(rest));
            if (cell > layout.discard && runLoss(cards ^ rest & -rest, false) == loss) {
                thrown = rest & -rest;
                layout.discard = cell;
            }
        }
        layout.putAll(inRuns(cards ^ thrown), inSets, -1);
    }
}
