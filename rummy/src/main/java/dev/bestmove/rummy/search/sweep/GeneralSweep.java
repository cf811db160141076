package dev.bestmove.rummy.search.sweep;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.Layout;
import java.util.Arrays;

/**
 * A branch-and-bound search with a transposition table that melds a pool under any rules. It takes a {@link CardPool},
 * returns the least loss, and writes a {@link Layout}. It is the slowest solver, and runs only when no faster one gives
 * a proven answer. Not thread-safe.
 *
 * <p>It visits the cells rank by rank. For each rank it chooses the number of sets, and how many wild cards those sets
 * hold beyond one card of each suit. For each cell it chooses how many places runs and sets have there, and how many of
 * the places hold real cards. It always extends the longest runs that it can, because a longer run can do everything
 * that a shorter run can.
 *
 * <p>The rest of the search depends only on a small state: each suit's {@link OpenRuns}, the wild cards left, the
 * opening points still needed, and whether a discard or a run is still due.
 *
 * <p>A branch is pruned if its state was reached before with no more loss, if the remaining cards cannot finish its
 * short runs, or if its {@link LowerBounds lower bound} is no better than the best loss so far.
 *
 * <p>Those bounds see only single cards, which is too weak on a large table. So a search that turns out to be long
 * starts again with better ones. From the last column to the first, it solves the rest of the pool as if every suit had
 * plenty of complete runs open. No real state in that column can do better, and each result prunes the searches that
 * follow.
 */
public final class GeneralSweep {
    private static final int KEY_WORDS = 5;
    private static final int ENTRY = KEY_WORDS + 1;
    private static final int MAX_ENTRIES = 1 << 18;

    /** The better bounds are costly if there are many wild cards, so they may take only this many nodes. */
    private static final int RELAXING_NODES = 100_000;

    /** At least as many runs as a cell can have places, but few enough to leave room in {@link OpenRuns}. */
    private static final int PLENTY_OF_RUNS = 15;

    private final CardPool pool;
    private final StopCheck stop;
    private final long patience;
    private final LowerBounds bounds = new LowerBounds();
    private final Layout path = new Layout();
    private final Layout result;
    private final int[] open = new int[Cell.MAX_SUITS];

    /**
     * For each cell of the path, the fewest wild cards that its column's short runs need, in the suits up to its own.
     */
    private final int[] wildsNeeded = new int[Cell.COUNT];

    private final long[] key = new long[KEY_WORDS];
    /**
     * The transposition table. An entry is a key, then the search's id plus the loss on arrival. On a collision the new
     * entry replaces the old one.
     */
    private long[] seen = new long[ENTRY << 10];

    /**
     * The better bounds, indexed by {@link #relaxedAt}. They are known for the columns from {@link #relaxedFrom} on.
     */
    private int[] relaxed = {};

    private int relaxedFrom;

    /** Whether the current search computes one of those bounds, so that its layout is not a real one. */
    private boolean relaxing;

    private long nodesLeft;
    private long searchId;
    private int stores;
    private int suits;
    private int shortest;
    private int columns;
    private boolean missingOnly;
    private int best;
    private int floor;
    private int jokers;
    private int openingDue;
    private int runsLaid;

    /** Creates a sweep that starts again with the better bounds after {@code patience} nodes. */
    public GeneralSweep(CardPool pool, StopCheck stop, Layout result, long patience) {
        this.patience = patience;
        this.pool = pool;
        this.stop = stop;
        this.result = result;
    }

    /**
     * Returns the least loss and writes its layout to the result. Returns {@code limit} if no loss is below it. The
     * search stops early if it reaches the lower bound {@code knownFloor}.
     */
    public int solve(int limit, int knownFloor) {
        suits = pool.rules.suits();
        shortest = pool.rules.shortestRun();
        columns = pool.rules.columns();
        missingOnly = pool.rules.has(Feature.MISSING_STAND_INS);
        bounds.measure(pool);
        relaxedFrom = columns + 1;
        int least = searchWhole(limit, knownFloor, patience);
        if (nodesLeft < 0 && least > knownFloor) {
            relax(least);
            int start = relaxedFrom > 0 ? 0 : relaxed[relaxedAt(0, pool.jokers(), pool.discard)];
            least = searchWhole(least, Math.max(knownFloor, start), Long.MAX_VALUE);
        }
        return least;
    }

    private int searchWhole(int limit, int knownFloor, long maxNodes) {
        Arrays.fill(open, 0);
        path.clear();
        relaxing = false;
        jokers = pool.jokers();
        openingDue = Math.max(0, pool.opening);
        runsLaid = 0;
        nodesLeft = maxNodes;
        search(0, limit, knownFloor);
        assert jokers == pool.jokers() && runsLaid == 0 : "a choice was not undone";
        return best;
    }

    private int search(int column, int limit, int knownFloor) {
        best = limit;
        floor = knownFloor;
        searchId += 1L << 32;
        stores = 0;
        column(column, 0);
        return best;
    }

    /**
     * Computes the better bounds, for as many columns as it can afford. Any that would be above {@code limit} is {@code
     * limit}.
     */
    private void relax(int limit) {
        relaxed = new int[relaxedAt(columns + 1, 0, false)];
        Arrays.fill(open, 0, suits, OpenRuns.of(PLENTY_OF_RUNS, shortest));
        relaxing = true;
        openingDue = 0;
        runsLaid = 1;
        nodesLeft = RELAXING_NODES;
        for (int column = columns; column >= 0 && nodesLeft >= 0; column--) {
            int later = limit;
            for (int wilds = 0; wilds <= pool.jokers(); wilds++) {
                for (int due = 0; due <= (pool.discard ? 1 : 0); due++) {
                    int at = relaxedAt(column, wilds, due == 1);
                    later = Math.min(later, column == columns ? 0 : relaxed[relaxedAt(column + 1, wilds, due == 1)]);
                    jokers = wilds;
                    path.discard = due == 1 ? Cell.NONE : Cell.JOKER;
                    relaxed[at] = search(column, limit, later);
                }
            }
            relaxedFrom = nodesLeft >= 0 ? column : relaxedFrom;
        }
    }

    private int relaxedAt(int column, int wilds, boolean discardDue) {
        return 2 * (column * (pool.jokers() + 1) + wilds) + (discardDue ? 1 : 0);
    }

    private boolean discardDue() {
        return pool.discard && path.discard < 0;
    }

    private void column(int column, int loss) {
        if (loss + bounds.at(column, jokers, discardDue()) >= best
                || column >= relaxedFrom && loss + relaxed[relaxedAt(column, jokers, discardDue())] >= best) {
            return;
        }
        if (column == columns) {
            finish(loss);
            return;
        }
        int cards = jokers;
        for (int suit = 0; suit < suits; suit++) {
            cards += pool.have[Cell.of(column, suit)];
        }
        int smallest = pool.rules.smallestSet();
        int most = smallest == 0 || column == pool.rules.ranks() ? 0 : cards / smallest;
        for (int sets = most; sets >= 0; sets--) {
            path.putSets(column, sets);
            int room = Math.min(jokers, sets * pool.rules.extraWilds() + pool.extraSlots[column]);
            for (int extra = 0; extra <= room; extra++) {
                int openingDueBefore = openingDue;
                path.putExtraWilds(column, extra);
                jokers -= extra;
                openingDue = Math.max(0, openingDue - extra * pool.worth[column]);
                cell(Cell.first(column), sets * smallest, loss);
                openingDue = openingDueBefore;
                jokers += extra;
            }
        }
    }

    private void finish(int loss) {
        int kept = jokers - (discardDue() ? 1 : 0);
        int laid = pool.jokers() - jokers;
        if (kept >= 0
                && laid >= pool.must[Cell.JOKER]
                && openingDue == 0
                && (runsLaid > 0 || !pool.needsRun)
                && loss + kept * pool.jokerWeight < best) {
            best = loss + kept * pool.jokerWeight;
            if (!relaxing) {
                result.set(path);
                result.jokers = laid;
                result.discard = discardDue() ? Cell.JOKER : path.discard;
            }
        }
    }

    /**
     * Tries each number of real and wild cards to lay in a cell. {@code wanted} is how many more places this rank's
     * sets need.
     */
    private void cell(int cell, int wanted, int loss) {
        int suit = Cell.suit(cell);
        int sets = path.sets(Cell.column(cell));
        if (wanted > (suits - suit) * sets
                || loss >= best
                || best <= floor
                || --nodesLeft < 0
                || stop.spend(1)
                || !isNew(cell, sets, wanted, loss)) {
            return;
        }
        int have = pool.have[cell];
        int standIns = !missingOnly ? jokers : pool.barred[cell] ? 0 : Math.min(1, jokers);
        for (int reals = have; reals >= pool.must[cell]; reals--) {
            int lost = loss + (have - reals) * pool.weight[Cell.column(cell)];
            for (int wild = 0; wild <= standIns; wild++) {
                if (reals < have && discardDue()) {
                    path.discard = pool.rules.wrap(cell);
                    place(cell, reals, wild, wanted, lost - pool.weight[Cell.column(cell)]);
                    path.discard = Cell.NONE;
                }
                place(cell, reals, wild, wanted, lost);
            }
        }
    }

    /** Tries each way to divide a cell's cards among runs, new sets and kept sets. */
    private void place(int cell, int reals, int wild, int wanted, int loss) {
        int suit = Cell.suit(cell);
        int places = reals + wild;
        int before = open[suit];
        int openingDueBefore = openingDue;
        jokers -= wild;
        openingDue = Math.max(0, openingDue - places * pool.worth[Cell.column(cell)]);
        for (int inSets = Math.min(places, path.sets(Cell.column(cell))); inSets >= 0; inSets--) {
            for (int inSlots = Math.min(places - inSets, pool.slots[cell]); inSlots >= 0; inSlots--) {
                int inRuns = places - inSets - inSlots;
                open[suit] = advance(before, inRuns, cell);
                if (open[suit] != OpenRuns.IMPOSSIBLE && hasEnoughWilds(cell)) {
                    path.put(cell, inRuns, inSets, inSlots, reals);
                    runsLaid += inRuns;
                    if (suit + 1 < suits) {
                        cell(cell + 1, Math.max(0, wanted - inSets), loss);
                    } else if (inSets >= wanted) {
                        column(Cell.column(cell) + 1, loss);
                    }
                    runsLaid -= inRuns;
                }
            }
        }
        open[suit] = before;
        openingDue = openingDueBefore;
        jokers += wild;
    }

    /**
     * Returns a suit's open runs after a cell that has {@code places} places in runs. Returns
     * {@link OpenRuns#IMPOSSIBLE} if a short run would have to end.
     */
    private int advance(int runs, int places, int cell) {
        int total = OpenRuns.total(runs);
        int ending = Math.max(0, total - places);
        int joins = pool.heads[cell];
        int after = Math.max(0, places - total);
        for (int length = 1; length < shortest; length++) {
            int count = OpenRuns.count(runs, length);
            int joined = Math.min(count, Math.min(ending, joins));
            ending -= joined;
            joins -= joined;
            after += OpenRuns.of(count - joined, length + 1);
        }
        int complete = OpenRuns.count(runs, shortest) - ending;
        return complete < 0 || places > OpenRuns.MAX_COUNT
                ? OpenRuns.IMPOSSIBLE
                : after + OpenRuns.of(complete + pool.tails[cell], shortest);
    }

    /** Returns whether the wild cards that are left may finish the short runs of the suits up to this cell's suit. */
    private boolean hasEnoughWilds(int cell) {
        int wilds = Cell.suit(cell) == 0 ? 0 : wildsNeeded[cell - 1];
        int joins = 0;
        for (int ahead = 1; ahead < shortest; ahead++) {
            boolean beyond = Cell.column(cell) + ahead >= columns;
            joins += beyond ? 0 : pool.heads[Cell.along(cell, ahead)];
            int needed = -joins;
            for (int length = 1; length <= shortest - ahead; length++) {
                needed += OpenRuns.count(open[Cell.suit(cell)], length);
            }
            if (needed <= 0) {
                break;
            }
            wilds += beyond ? Cell.COUNT : Math.max(0, needed - pool.have[Cell.along(cell, ahead)]);
        }
        wildsNeeded[cell] = wilds;
        return wilds <= jokers;
    }

    /** Records this state, and returns true. Returns false if the state was reached before with no more loss. */
    private boolean isNew(int cell, int sets, int wanted, int loss) {
        long flags = (discardDue() ? 2 : 0) | (pool.needsRun && runsLaid == 0 ? 1 : 0);
        long hash = ((((flags << 8 | cell) << 8 | sets) << 8 | wanted) << 8 | jokers) << 16 | openingDue;
        key[4] = hash;
        for (int word = 0; word < 4; word++) {
            key[word] = (long) open[2 * word] << 32 | open[2 * word + 1];
            hash = hash * 0x9E3779B97F4A7C15L + key[word];
        }
        int entries = seen.length / ENTRY;
        int at = ((int) SeededRandom.mix(hash) & entries - 1) * ENTRY;
        long entry = seen[at + KEY_WORDS];
        if (entry >= searchId
                && entry - searchId <= loss
                && Arrays.equals(seen, at, at + KEY_WORDS, key, 0, KEY_WORDS)) {
            return false;
        }
        System.arraycopy(key, 0, seen, at, KEY_WORDS);
        seen[at + KEY_WORDS] = searchId + loss;
        if (++stores > entries && entries < MAX_ENTRIES) {
            seen = new long[4 * seen.length];
            stores = 0;
        }
        if (searchId > Long.MAX_VALUE / 2) {
            Arrays.fill(seen, 0);
            searchId = 1L << 32;
        }
        return true;
    }
}
