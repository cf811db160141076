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
 * The fast path for one plain deck, as in gin. Threads may share it.
 *
 * <p>Once the sets are chosen the suits are independent, and a table gives each one's loss outside its runs, with and
 * without the discard. A hand has few ranks with three or more cards, and each can be used in at most six ways. Hands
 * are {@link HandBits}.
 */
public final class SuitTables {
    /** With no table and no wild card, the rules about those make no difference. */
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
    /** How far on the third card of a run is, or the second if two are enough. */
    private final int thirdOfRun;

    private final boolean meldAll;
    /** By suit mask: the loss, and then what the best discard from the suit adds to it, which is usually negative. */
    private final int[] table = new int[2 << HandBits.RANKS];

    private SuitTables(CompiledRules rules, Measure goal) {
        shortest = rules.shortestRun();
        thirdOfRun = Math.min(2, shortest - 1);
        meldAll = rules.has(Feature.MELD_ALL);
        // By the ranks left over: their loss, and that of the costliest.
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

    /** What a discard adds to the loss of a suit that is all runs. The suits with fewer cards are in the table. */
    private int cheapestBreak(int suit) {
        int least = CardPool.IMPOSSIBLE;
        for (int rest = suit; rest != 0; rest &= rest - 1) {
            least = Math.min(least, table[2 * (suit ^ rest & -rest)]);
        }
        return least;
    }

    /** Equal rules share their tables. */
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

    /** The least loss, or -1 if a hand that is due a discard needs none, because it all melds. */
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

    /** Those of a hand's {@code allowed} cards whose discard leaves the least penalty. The goal must be points. */
    public long bestDiscards(long cards, long allowed) {
        long meldable = inRuns(cards) | HandBits.inEverySuit(HandBits.tripled(cards));
        int whole = Measure.POINTS.penalty(loss(cards, false));
        int least = Integer.MAX_VALUE;
        long best = 0;
        for (long rest = allowed & ~meldable; rest != 0; rest &= rest - 1) {
            int left = whole - cost(rest & -rest);
            // Without a branch, since none could be predicted.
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

    /** The least loss of a hand that may lay off on the best melds of a knocker's. */
    public int lossLayingOff(long cards, long knocker) {
        long inSets = inSets(knocker, false, loss(knocker, false));
        long runs = inRuns(knocker ^ inSets);
        return layingOff(cards, runs, HandBits.inEverySuit(HandBits.tripled(inSets)), 0);
    }

    /** Tries the lowest card that fits and has not been {@code kept}, both laid off and kept. */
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
        // It fits a set now, but may yet carry on a run that other cards extend.
        return Math.min(layingOff(cards, runs, setRanks & ~card, kept), layingOff(cards ^ card, runs, setRanks, kept));
    }

    /** The cards in the sets of a play with the loss that {@link #loss} gave. */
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

    /** Writes a layout with the loss that {@link #loss} gave, by retracing its choices. */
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
