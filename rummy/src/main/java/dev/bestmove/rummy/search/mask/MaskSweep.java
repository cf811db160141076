package dev.bestmove.rummy.search.mask;

import static dev.bestmove.rummy.search.mask.TileBits.down;
import static dev.bestmove.rummy.search.mask.TileBits.up;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.search.model.CardPool;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The core of the bit-mask solver: a depth-first branch-and-bound search over the ranks, lowest first, with a cache of
 * lower bounds. It takes a {@link MaskPool} and a budget, returns the least loss, and records the play in
 * {@link #best}. Not thread-safe.
 *
 * <p>The state fits in a few {@link TileBits} masks: the tiles not yet placed, the <i>tails</i> where a complete run
 * could continue, and the number of wild cards left. In the lowest column that has tiles, the search chooses the sets,
 * and then a place for each other tile. A new run takes its first three cells at once. Before each column, all tiles
 * that can no longer be melded are counted as left over, whatever their rank. That gives an early lower bound, and
 * makes more states equal.
 *
 * <p>The search tries only plays in a normal form, to which any play can be converted without losing a tile. A tile at
 * a tail extends that run, a wild card fills only a cell with no tile left, and no meld holds a wild card that it does
 * not need.
 *
 * <p>The result is optimistic in two ways. Spare wild cards count as laid, although they may not fit anywhere. The
 * discard is taken to be the costliest tile left over, although there may be none. The caller must check both with
 * {@link MaskPath#hasRoom} and {@link MaskPath#leavesTile}.
 */
final class MaskSweep {
    static final int MAX_WILDS = 15;

    /** After this many states in one column, it is worth computing {@link #boundFromColumn} to prune them. */
    private static final int STATES_BEFORE_COLUMN_BOUND = 32;

    /** The play from the last call of {@link #solve} that found a loss within its budget. */
    final MaskPath best = new MaskPath();

    final MaskWeights weights = new MaskWeights();

    /**
     * Where choices are recorded: {@link #best}, or {@link #scratchPath} while only a lower bound is being computed.
     */
    private MaskPath path = best;

    private final MaskPath scratchPath = new MaskPath();
    private final int[] visits = new int[TileBits.RANKS + 1];
    private final MaskStateCache known = new MaskStateCache();
    private final StopCheck stop;
    private @Nullable CompiledRules rules;
    private @Nullable Measure goal;
    private int ranks;
    private long allCells;

    // The parts of the pool that do not change.
    private long spareOnce;
    private long spareTwice;
    private long slotOnce;
    private long slotTwice;
    private int firstTail;

    // The parts of the state that seldom change. They are restored after each try.
    private long headOnce;
    private long headTwice;
    /** The loss that the discard saves: the loss of the costliest tile left over so far. */
    private int discardSaving;

    MaskSweep(StopCheck stop) {
        this.stop = stop;
    }

    /** Whether the deck fits the masks, and runs and sets both need three tiles. */
    static boolean fits(CompiledRules rules) {
        return rules.suits() <= TileBits.SUITS
                && rules.ranks() <= TileBits.RANKS
                && rules.ranks() >= 5
                && rules.copies() <= 2
                && rules.shortestRun() == 3
                && rules.smallestSet() == 3
                && MaskWeights.supports(rules);
    }

    @SuppressWarnings("ReferenceEquality") // Weighing again costs less than comparing two sets of rules.
    void use(CompiledRules rules, Measure goal) {
        if (rules != this.rules || goal != this.goal) {
            this.rules = rules;
            this.goal = goal;
            ranks = rules.ranks();
            allCells = up(1, rules.columns()) - 1;
            weights.set(rules, goal);
            clearCache();
        }
    }

    /**
     * Clears the cache of lower bounds. The cache carries over from one pool to the next. It stays valid only if the
     * two pools differ in nothing but their tiles, wild cards, discard and a single tail. Otherwise the caller must
     * clear it.
     */
    void clearCache() {
        known.clear();
    }

    /**
     * Returns the least loss if it is at most {@code budget}. Otherwise returns a lower bound that is above the budget.
     */
    int solve(MaskPool pool, int budget) {
        spareOnce = pool.spareOnce;
        spareTwice = pool.spareTwice;
        slotOnce = pool.slotOnce;
        slotTwice = pool.slotTwice;
        headOnce = pool.headOnce;
        headTwice = pool.headTwice;
        discardSaving = pool.discard ? 0 : weights.maxTileLoss();
        firstTail = Long.numberOfTrailingZeros(pool.tailOnce);
        path = best;
        Arrays.fill(visits, 0);
        return column(
                pool.once,
                pool.twice,
                pool.tailOnce,
                pool.tailTwice,
                pool.wilds,
                Math.min(budget, CardPool.IMPOSSIBLE - 1),
                pool.floor);
    }

    /** Returns a mask that includes every tile that some meld could hold, given this number of wild cards. */
    static long meldable(long tiles, long tails, long heads, int wilds) {
        if (wilds == 0) {
            long starts = TileBits.runStarts(tiles);
            long after = tails & tiles;
            long before = down(heads, 1) & tiles;
            return starts
                    | up(starts, 1)
                    | up(starts, 2)
                    | TileBits.tripled(tiles)
                    | after
                    | up(after, 1)
                    | before
                    | down(before, 1);
        }
        long above = tiles | heads;
        return wilds > 1
                ? -1
                : up(tiles | tails, 1)
                        | up(tiles, 2)
                        | down(above, 1)
                        | down(above, 2)
                        | tails
                        | TileBits.paired(tiles);
    }

    /**
     * Counts the tiles that no meld could hold as left over, and continues with the lowest column of the other tiles.
     */
    private int column(long once, long twice, long tailOnce, long tailTwice, int wilds, int budget, int floor) {
        long unmeldable = once & ~meldable(once, tailOnce, headOnce, wilds);
        int before = discardSaving;
        int loss = unmeldable == 0 ? 0 : leave(unmeldable, unmeldable & twice);
        if (loss <= budget) {
            loss += sets(
                    once ^ unmeldable, twice & ~unmeldable, tailOnce, tailTwice, wilds, budget - loss, floor - loss);
            if (loss <= budget) {
                path.leave(unmeldable, unmeldable & twice);
            }
        }
        discardSaving = before;
        return loss;
    }

    /** Returns the loss of leaving tiles over. A tile that fills a kept set's slot, or is discarded, costs nothing. */
    private int leave(long once, long twice) {
        long first = once & ~slotOnce | twice & ~slotTwice;
        long second = twice & ~slotOnce;
        if ((first & ~spareOnce | second & ~spareTwice) != 0) {
            return CardPool.IMPOSSIBLE;
        }
        int loss = weights.of(first) + (second == 0 ? 0 : weights.of(second));
        if (discardSaving < weights.maxTileLoss()) {
            int more = Math.max(0, weights.costliest(first) - discardSaving);
            discardSaving += more;
            loss -= more;
        }
        return loss;
    }

    /** Tries each choice of sets in the lowest column. A tile that stays out of the sets extends a run if it can. */
    private int sets(long once, long twice, long tailOnce, long tailTwice, int wilds, int budget, int floor) {
        if (once == 0) {
            path.end(wilds);
            return 0;
        }
        // 1. Drop the tails that no tile could use, and look the state up in the cache.
        long usable = wilds > 0 ? once | down(once, 1) : once;
        tailOnce &= usable;
        tailTwice &= usable;
        int column = TileBits.column(once);
        long rest = restOfState(column, tailOnce, tailTwice, wilds);
        floor = Math.max(floor, known.bound(once, twice, rest));
        if (floor <= budget && ++visits[column] > STATES_BEFORE_COLUMN_BOUND) {
            floor = Math.max(floor, boundFromColumn(column + 2, once, twice, tailOnce, tailTwice, wilds, budget));
        }
        if (floor > budget) {
            return floor;
        }
        if (stop.spend(1)) {
            return CardPool.IMPOSSIBLE;
        }

        // 2. Try the choices. Each success lowers the budget. Stop once the budget is below the lower bound.
        long here = up(TileBits.COLUMN, column);
        int suitsOnce = (int) down(once, column) & TileBits.COLUMN;
        int suitsTwice = (int) down(twice, column) & TileBits.COLUMN;
        int[] choices = SetChoices.of(suitsOnce, suitsTwice);
        int least = CardPool.IMPOSSIBLE;
        for (int i = column == ranks ? choices.length - 1 : 0; i < choices.length && budget >= floor; i++) {
            int choice = choices[i];
            long outOnce = up(SetChoices.outOnce(choice), column);
            long outTwice = up(SetChoices.outTwice(choice), column);
            long onOnce = outOnce & tailOnce;
            long onTwice = outTwice & tailTwice;
            long unusedOnce = tailOnce & ~outOnce | tailTwice & ~outTwice;
            if (SetChoices.wilds(choice) > wilds || (up(SetChoices.couldSpare(choice), column) & unusedOnce) != 0) {
                continue;
            }
            int loss = tiles(
                    once & ~here | outOnce & ~tailOnce | outTwice & ~tailTwice,
                    twice & ~here | outTwice & ~tailOnce,
                    unusedOnce | up(onOnce, 1),
                    tailTwice & ~outOnce | up(onTwice, 1) | tailOnce & up(onOnce, 1),
                    wilds - SetChoices.wilds(choice),
                    budget,
                    floor,
                    here,
                    up(SetChoices.couldJoin(choice), column));
            least = Math.min(least, loss);
            if (loss <= budget) {
                budget = loss - 1;
                if (SetChoices.sets(choice) > 0) {
                    path.sets(column, suitsOnce, suitsTwice, choice);
                }
            }
        }
        known.put(once, twice, rest, Math.max(floor, least));
        return Math.max(floor, least);
    }

    /**
     * Returns a lower bound on the loss from a column on, whatever happens in lower columns. The bound is the loss if
     * two complete runs of each suit arrive at the column.
     *
     * <p>It is cached under a key that no real state has. The lowest bit of the cached value says whether that loss is
     * exact.
     */
    private int boundFromColumn(
            int column, long once, long twice, long tailOnce, long tailTwice, int wilds, int budget) {
        long far = up(-1, column);
        long rest = ~(globalState(wilds) << 4 | column);
        int cached = known.bound(once & far, twice & far, rest);
        if ((cached & 1) == 0 && cached >> 1 <= budget) {
            long here = up(TileBits.COLUMN, column);
            MaskPath savedPath = path;
            path = scratchPath;
            int loss = column(
                    once & far, twice & far, tailOnce & far | here, tailTwice & far | here, wilds, budget, cached >> 1);
            path = savedPath;
            cached = loss << 1 | (loss <= budget ? 1 : 0);
            known.put(once & far, twice & far, rest, cached);
        }
        return cached >> 1;
    }

    /**
     * Returns the third word of the cache key: the tails and heads that lower columns may have changed, and
     * {@link #globalState}.
     */
    private long restOfState(int column, long tailOnce, long tailTwice, int wilds) {
        long tails = (down(up(tailOnce, 1), column) & 0xFFFF) << 16 | down(up(tailTwice, 1), column) & 0xFFFF;
        long heads =
                (down(headOnce, column + 1) & TileBits.COLUMN) << 4 | down(headTwice, column + 1) & TileBits.COLUMN;
        return (globalState(wilds) << 8 | heads) << 32 | tails;
    }

    /** Returns the part of the state that belongs to no column, in 16 bits. */
    private long globalState(int wilds) {
        return ((long) firstTail << 5 | weights.level(discardSaving)) << 4 | wilds;
    }

    /**
     * Tries each place for the next tile of the column {@code here}. The tiles in {@code wanted} may not be left over.
     */
    private int tiles(
            long once,
            long twice,
            long tailOnce,
            long tailTwice,
            int wilds,
            int budget,
            int floor,
            long here,
            long wanted) {
        long tile = Long.lowestOneBit(once & here);
        if (tile == 0) {
            return column(once, twice, tailOnce, tailTwice, wilds, budget, floor);
        }
        int least = CardPool.IMPOSSIBLE;

        // 1. The tile joins the head of a kept run.
        if ((headOnce & (up(tile, 1) | up(tile, 2))) != 0) {
            least = joinHead(once, twice, tailOnce, tailTwice, wilds, budget, floor, here, wanted);
            budget = Math.min(budget, least - 1);
        }

        // 2. The tile starts a run. At the highest ranks, wild cards that would pass the end go below the tile.
        long run = tile | up(tile, 1) | up(tile, 2);
        int missing = Long.bitCount(run & ~once);
        if (missing <= wilds && budget >= floor) {
            long tail = up(tile, 3);
            int loss = tiles(
                    once & (~run | twice),
                    twice & ~run,
                    tailOnce | tail,
                    tailTwice | tailOnce & tail,
                    wilds - missing,
                    budget,
                    floor,
                    here,
                    wanted);
            least = Math.min(least, loss);
            if (loss <= budget) {
                budget = loss - 1;
                path.run(run & ~once & allCells | down(run & ~allCells, 3));
            }
        }

        // 3. A wild card bridges the gap from a run to the tile. Two wild cards would do as well in a new run.
        long gap = down(tile, 1) & tailOnce;
        if (gap != 0 && wilds > 0 && budget >= floor) {
            long tail = up(tile, 1);
            int loss = tiles(
                    once & (~tile | twice),
                    twice & ~tile,
                    tailOnce & (~gap | tailTwice) | tail,
                    tailTwice & ~gap | tailOnce & tail,
                    wilds - 1,
                    budget,
                    floor,
                    here,
                    wanted);
            least = Math.min(least, loss);
            if (loss <= budget) {
                budget = loss - 1;
                path.run(gap);
            }
        }

        // 4. The tile is left over, and so is its second copy.
        if ((tile & wanted) == 0 && budget >= floor) {
            int before = discardSaving;
            int loss = leave(tile, tile & twice);
            if (loss <= budget) {
                loss += tiles(
                        once ^ tile,
                        twice & ~tile,
                        tailOnce,
                        tailTwice,
                        wilds,
                        budget - loss,
                        floor - loss,
                        here,
                        wanted);
                if (loss <= budget) {
                    path.leave(tile, tile & twice);
                }
            }
            discardSaving = before;
            least = Math.min(least, loss);
        }
        return least;
    }

    private int joinHead(
            long once,
            long twice,
            long tailOnce,
            long tailTwice,
            int wilds,
            int budget,
            int floor,
            long here,
            long wanted) {
        long tile = Long.lowestOneBit(once & here);
        long headsOnce = headOnce;
        long headsTwice = headTwice;
        int least = CardPool.IMPOSSIBLE;
        for (long cells = tile, head = up(tile, 1); head <= up(tile, 2); cells |= head, head = up(head, 1)) {
            int missing = Long.bitCount(cells & ~once);
            if ((headsOnce & head) != 0 && missing <= wilds && budget >= floor) {
                headOnce &= ~head | headTwice;
                headTwice &= ~head;
                int loss = tiles(
                        once & (~cells | twice),
                        twice & ~cells,
                        tailOnce,
                        tailTwice,
                        wilds - missing,
                        budget,
                        floor,
                        here,
                        wanted);
                headOnce = headsOnce;
                headTwice = headsTwice;
                least = Math.min(least, loss);
                if (loss <= budget) {
                    budget = loss - 1;
                    path.run(cells & ~once);
                }
            }
        }
        return least;
    }
}
