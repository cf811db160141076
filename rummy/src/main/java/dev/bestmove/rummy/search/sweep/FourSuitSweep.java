package dev.bestmove.rummy.search.sweep;

import static dev.bestmove.rummy.search.sweep.SuitOptions.CHOICE;
import static dev.bestmove.rummy.search.sweep.SuitOptions.LOSS;
import static dev.bestmove.rummy.search.sweep.SuitOptions.RUNS;
import static dev.bestmove.rummy.search.sweep.SuitOptions.WORDS;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.Layout;
import java.util.Arrays;

/**
 * A faster version of {@link GeneralSweep} for up to four suits and runs of three or more. It is a memoised
 * branch-and-bound search whose whole {@link SweepState} fits in one long. {@link #solve} takes a {@link CardPool} and
 * returns the least loss, and {@link #trace} then writes the {@link Layout}. Not thread-safe.
 *
 * <p>It finds the melds for Okey and Indian rummy. It also scores what the lookup tables and the bit-mask solver
 * cannot, such as laying off, bound jokers, or three copies of each card.
 *
 * <p>It places only the wild cards that melds need, and counts the spare ones as laid. Any play can be reduced to this
 * form without losing a real card, so the result is a lower bound. The bound is exact if the spare wild cards fit
 * somewhere. If they may not, {@link #trace} returns false, and the general sweep must decide.
 *
 * <p>In this form the only choices are the number of sets of each rank, and the number of run places in each cell. Real
 * cards go to runs first, and then to sets. A run starts with a wild card only if it could not end with that card
 * instead.
 */
public final class FourSuitSweep {
    /**
     * The supported features. The sweep does not handle all of them itself: kept melds reach it as open ends, and the
     * caller handles some other features before or after the sweep.
     */
    private static final long SUPPORTED = Feature.setOf(
            Feature.COPIES,
            Feature.JOKERS,
            Feature.WILD_INDICATOR,
            Feature.WILD_RANK,
            Feature.SETS,
            Feature.LARGE_SETS,
            Feature.ACE_HIGH,
            Feature.MELD_ALL,
            Feature.REARRANGING,
            Feature.LAYING_OFF,
            Feature.BOUND_JOKERS,
            Feature.LOCKED_MELDS,
            Feature.OPENING_USES_TABLE,
            Feature.PURE_RUNS,
            Feature.FURTHER_RUN,
            Feature.PAIRS,
            Feature.UNEVEN_COSTS,
            Feature.CAP,
            Feature.KNOCK,
            Feature.TABLE,
            Feature.OPENING,
            Feature.DISCARD,
            Feature.KEPT_WILDS);

    /**
     * After this many states in one column, it is worth solving the later columns once with every run open. That gives
     * a lower bound for all the column's states.
     */
    private static final int STATES_BEFORE_COLUMN_BOUND = 6;

    private final CardPool pool;
    private final StopCheck stop;
    private final LowerBounds bounds = new LowerBounds();
    private final StateCache known = new StateCache();
    private final SuitOptions lists;
    /**
     * For each column and number of wild cards left, a lower bound for every state: the least loss if all runs are open
     * and complete.
     */
    private final int[] relaxed = new int[place(Cell.MAX_COLUMNS, 0)];
    /** For each entry of {@link #relaxed}, how many states have been expanded. Negative once that entry is exact. */
    private final byte[] visits = new byte[relaxed.length];

    private int columns;
    private int smallestSet;
    private long start;
    private int least;

    public FourSuitSweep(CardPool pool, StopCheck stop) {
        this.pool = pool;
        this.stop = stop;
        lists = new SuitOptions(pool);
    }

    /** Whether this sweep handles these features and rules, and the pool's counts fit in a {@link SweepState}. */
    public static boolean supports(long features, CompiledRules rules, int wilds) {
        return Feature.allSupported(features, SUPPORTED)
                && rules.suits() <= SweepState.SUITS
                && rules.shortestRun() == 3
                && rules.ranks() >= 5
                && rules.copies() + rules.jokers() + wilds <= SweepState.MAX_COUNT;
    }

    /** An index of {@link #relaxed} and {@link #visits}. */
    private static int place(int column, int wilds) {
        return column * (SweepState.MAX_COUNT + 1) + wilds;
    }

    /**
     * Returns the least loss if it is below {@code limit}, and otherwise at least {@code limit}. Ignores the points
     * that an opening needs.
     */
    public int solve(int limit) {
        columns = pool.rules.columns();
        smallestSet = pool.rules.smallestSet();
        bounds.measure(pool);
        known.clear();
        start = SweepState.of(0, pool.jokers(), pool.discard, pool.needsRun);
        Arrays.fill(visits, 0, place(columns, 0), (byte) 0);
        Arrays.fill(relaxed, 0, place(columns + 3, 0), 0);
        lists.prepare();
        // With a full table the whole rack can often be laid. Try a budget of 0 first, because it prunes the most.
        least = bounds.at(0, pool.jokers(), pool.discard) == 0 && limit > 1 ? search(start, 0) : 1;
        least = least == 0 ? 0 : search(start, limit - 1);
        return least;
    }

    /**
     * Returns the least loss from a state if it is at most {@code budget}. Otherwise returns a lower bound that is
     * above the budget.
     */
    private int search(long state, int budget) {
        int column = SweepState.column(state);
        int jokers = SweepState.wilds(state);
        boolean discardDue = SweepState.isDiscardDue(state);
        // 1. After the last column nothing may still be due, except a discard for which a wild card is left.
        if (column == columns) {
            boolean jokerToDiscard = jokers > 0 && pool.jokers() > pool.must[Cell.JOKER];
            return SweepState.isRunDue(state) || discardDue && !jokerToDiscard ? CardPool.IMPOSSIBLE : 0;
        }
        // 2. Bounds that hold for every state of this column.
        int place = place(column, jokers);
        int floor = Math.max(bounds.at(column, jokers, discardDue), discardDue ? 0 : relaxed[place]);
        if (floor > budget) {
            return floor;
        }
        // 3. Cached results for this state, and for this state with one more wild card, which is a lower bound.
        int entry = known.find(state);
        if (entry >= 0) {
            if (known.loss(entry) > budget || known.isExact(entry)) {
                return known.loss(entry);
            }
            floor = Math.max(floor, known.loss(entry));
        }
        entry = jokers < pool.jokers() ? known.find(SweepState.withOneMoreWild(state)) : -1;
        floor = entry < 0 ? floor : Math.max(floor, known.loss(entry));
        // 4. A better bound, once the column has had many states.
        if (floor <= budget && !discardDue && visits[place] >= 0 && ++visits[place] > STATES_BEFORE_COLUMN_BOUND) {
            relaxed[place] =
                    expand(allOpen(column, jokers), budget, Math.max(bounds.at(column, jokers, false), relaxed[place]));
            visits[place] = (byte) (relaxed[place] <= budget ? -1 : 0);
            floor = Math.max(floor, relaxed[place]);
        }
        // 5. The choices.
        return floor > budget ? floor : stop.spend(1) ? CardPool.IMPOSSIBLE : expand(state, budget, floor);
    }

    private long allOpen(int column, int jokers) {
        long state = SweepState.of(column, jokers, false, false);
        for (int suit = 0; suit < pool.rules.suits(); suit++) {
            state |= SweepState.openRuns(suit, 0, 0, pool.have[Cell.of(column, suit)] + jokers);
        }
        return state;
    }

    /**
     * Tries each number of sets, combined with one option for each of the suits a to d. Each success lowers the budget.
     * The search stops once the budget is below the lower bound {@code floor}.
     */
    private int expand(long state, int budget, int floor) {
        int jokers = SweepState.wilds(state);
        int least = CardPool.IMPOSSIBLE;
        long bestChoice = ColumnChoice.NONE;
        long bestNext = 0;
        long[] options = lists.options;
        int[] listEnds = lists.listEnds;
        int listWords = lists.listWords;
        for (int sets = maxSets(SweepState.column(state), jokers); sets >= 0 && budget >= floor; sets--) {
            int listA = lists.list(state, sets, 0);
            int listB = lists.list(state, sets, 1);
            if (lists.isEmpty(listA) || lists.isEmpty(listB)) {
                continue;
            }
            int listC = lists.list(state, sets, 2);
            int listD = lists.list(state, sets, 3);
            for (int a = listA * listWords; a < listEnds[listA] && budget >= floor; a += WORDS) {
                for (int b = listB * listWords; b < listEnds[listB] && budget >= floor; b += WORDS) {
                    long two = options[a + CHOICE] + options[b + CHOICE];
                    if (wildsNeeded(two, sets, 2) > jokers) {
                        continue;
                    }
                    for (int c = listC * listWords; c < listEnds[listC]; c += WORDS) {
                        long three = two + options[c + CHOICE];
                        if (wildsNeeded(three, sets, 1) > jokers) {
                            continue;
                        }
                        for (int d = listD * listWords; d < listEnds[listD] && budget >= floor; d += WORDS) {
                            long choice = three + options[d + CHOICE];
                            if (wildsNeeded(choice, sets, 0) > jokers || isDominated(choice, sets)) {
                                continue;
                            }
                            int loss = (int)
                                    (options[a + LOSS] + options[b + LOSS] + options[c + LOSS] + options[d + LOSS]);
                            long runs = options[a + RUNS] + options[b + RUNS] + options[c + RUNS] + options[d + RUNS];
                            long next = SweepState.next(
                                    state,
                                    choice,
                                    runs,
                                    ColumnChoice.used(choice) + Math.max(0, lacking(choice, sets)));
                            int beyond = boundAfterShortRuns(next, choice);
                            loss += loss + beyond > budget ? beyond : search(next, budget - loss);
                            least = Math.min(least, loss);
                            if (loss <= budget) {
                                budget = loss - 1;
                                bestChoice = ColumnChoice.withSets(choice, sets);
                                bestNext = next;
                            }
                        }
                    }
                }
            }
        }
        known.put(state, least, bestChoice, bestNext);
        return least;
    }

    /**
     * Returns a lower bound on the wild cards that a partial choice needs, assuming that each remaining suit gives
     * every set a card.
     */
    private int wildsNeeded(long choice, int sets, int suitsToChoose) {
        return ColumnChoice.committed(choice) + Math.max(0, lacking(choice, sets) - suitsToChoose * sets);
    }

    /** Returns how many cards the sets lack. Negative if they have more than they need. */
    private int lacking(long choice, int sets) {
        return sets * smallestSet - ColumnChoice.inSets(choice);
    }

    /**
     * Whether a choice can be skipped: it discards twice, or gives the sets an unneeded card that could extend a run.
     */
    private boolean isDominated(long choice, int sets) {
        int discards = ColumnChoice.discards(choice);
        return (discards & discards - 1) != 0 || lacking(choice, sets) < 0 && ColumnChoice.couldExtend(choice);
    }

    /**
     * Returns a lower bound on the loss after a choice. Wild cards committed to short runs cannot help the cards beyond
     * those runs.
     */
    private int boundAfterShortRuns(long next, long choice) {
        int promised = ColumnChoice.committed(choice) - ColumnChoice.used(choice);
        return promised == 0 || SweepState.isDiscardDue(next)
                ? 0
                : relaxed[place(SweepState.column(next) + 2, SweepState.wilds(next) - promised)];
    }

    /**
     * Returns the most sets worth trying in a column. More sets than any card has copies would only use up wild cards.
     */
    private int maxSets(int column, int jokers) {
        if (smallestSet == 0 || column == pool.rules.ranks()) {
            return 0;
        }
        byte[] have = pool.have;
        int cell = Cell.first(column);
        int sets = Math.max(Math.max(have[cell], have[cell + 1]), Math.max(have[cell + 2], have[cell + 3]));
        while (sets > 0
                && Math.min(have[cell], sets)
                                + Math.min(have[cell + 1], sets)
                                + Math.min(have[cell + 2], sets)
                                + Math.min(have[cell + 3], sets)
                                + jokers
                        < sets * smallestSet) {
            sets--;
        }
        return sets;
    }

    /**
     * Writes the layout that {@link #solve} found. Returns false if the spare wild cards may not fit, or the time ran
     * out.
     */
    public boolean trace(Layout layout) {
        layout.clear();
        long state = start;
        int loss = least;
        for (int column = 0; column < columns; column++) {
            // The cache may have overwritten this state, so search it again.
            search(state, loss);
            int entry = known.find(state);
            if (entry < 0 || !known.isExact(entry)) {
                return false;
            }
            loss -= write(layout, column, known.choice(entry));
            state = known.next(entry);
        }
        assert loss == 0 || stop.stopped() : "the choices do not add up to the least loss";
        layout.discard = SweepState.isDiscardDue(state) ? Cell.JOKER : layout.discard;
        layout.jokers = pool.jokers() - (layout.discard == Cell.JOKER ? 1 : 0);
        layout.spare = SweepState.wilds(state) - (layout.discard == Cell.JOKER ? 1 : 0);
        return layout.spare == 0 || layout.spare <= room(layout);
    }

    /** Writes one column's choice, and returns its loss. */
    private int write(Layout layout, int column, long choice) {
        int sets = ColumnChoice.sets(choice);
        int fillers = Math.max(0, lacking(choice, sets));
        int left = 0;
        layout.putSets(column, sets);
        for (int suit = 0; suit < pool.rules.suits(); suit++) {
            int cell = Cell.of(column, suit);
            int discard = ColumnChoice.discards(choice) >> suit & 1;
            int places = ColumnChoice.runPlaces(choice, suit);
            int rest = Math.max(0, pool.have[cell] - discard - places);
            int inSets = Math.min(rest, sets);
            int inSlots = Math.min(rest - inSets, pool.slots[cell]);
            int filled = Math.min(fillers, sets - inSets);
            fillers -= filled;
            left += rest - inSets - inSlots;
            layout.put(cell, places, inSets + filled, inSlots, pool.have[cell] - discard - (rest - inSets - inSlots));
            layout.discard = discard == 1 ? pool.rules.wrap(cell) : layout.discard;
        }
        return left * pool.weight[column];
    }

    /** Returns how many more wild cards are certain to fit in the melds. */
    private int room(Layout layout) {
        int room = 0;
        for (int suit = 0; suit < pool.rules.suits(); suit++) {
            int kept = 0;
            int most = 0;
            int total = 0;
            for (int cell = Cell.of(0, suit); Cell.column(cell) < columns; cell = Cell.next(cell)) {
                kept += pool.heads[cell];
                most = Math.max(most, kept + layout.inRuns(cell));
                total += kept + layout.inRuns(cell);
                kept -= pool.tails[cell];
                room += layout.sets(Cell.column(cell)) - layout.inSets(cell) + pool.slots[cell] - layout.inSlots(cell);
            }
            // A run grows to the full length, and then splits into two that overlap.
            if (most > 0 && pool.keptRuns == 0) {
                return Integer.MAX_VALUE;
            }
            room += most * columns - total;
        }
        return room;
    }
}
