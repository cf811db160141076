package dev.bestmove.rummy.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.search.model.CardPool;
import dev.bestmove.rummy.search.model.Layout;
import dev.bestmove.rummy.search.sweep.FourSuitSweep;
import dev.bestmove.rummy.search.sweep.GeneralSweep;

/**
 * The bottom level of the general solver. It takes a {@link CardPool}, and finds the least loss and its {@link Layout}.
 * It holds the sweeps for that pool, and {@link Solver#solvePool} chooses which algorithm runs. Not thread-safe.
 *
 * <p>If a 1 may also follow the highest rank, this class solves the pool once for each way to divide the 1s between the
 * first column and the last. A sweep then need not remember how it used the 1s.
 */
final class PoolSolver {
    /** A general sweep of up to this many nodes, a few milliseconds, is quicker without its better bounds. */
    private static final int SHORT_SWEEP_NODES = 50_000;

    /** The layout from the last call of {@link #solve} that found a loss below its limit. */
    final Layout layout = new Layout();

    final CardPool pool;
    final FourSuitSweep fourSuit;
    final GeneralSweep general;

    private final Solver solver;
    private final StopCheck stop;
    private final Layout trial = new Layout();

    PoolSolver(CardPool pool, Solver solver) {
        this.pool = pool;
        this.solver = solver;
        stop = solver.stop();
        fourSuit = new FourSuitSweep(pool, stop);
        general = new GeneralSweep(pool, stop, layout, solver.patience(SHORT_SWEEP_NODES));
    }

    /** Returns the least loss, or {@code limit} if no loss is below it. */
    int solve(int limit) {
        return pool.rules.aceHigh() ? withHighOnes(0, limit) : sweep(limit);
    }

    /**
     * Tries each number of high 1s for this suit and the later suits, and returns the least loss as {@link #solve}
     * does.
     */
    private int withHighOnes(int suit, int limit) {
        if (suit == pool.rules.suits() || limit <= pool.floor || stop.stopped()) {
            return sweep(limit);
        }
        limit = withHighOnes(suit + 1, limit);
        int low = Cell.of(0, suit);
        int high = Cell.of(pool.rules.ranks(), suit);
        byte have = pool.have[low];
        byte must = pool.must[low];
        for (int moved = 1; moved <= have && wildsToReach(high, moved) <= pool.jokers(); moved++) {
            pool.have[low] = (byte) (have - moved);
            pool.must[low] = (byte) Math.max(0, must - moved);
            pool.have[high] = (byte) moved;
            pool.must[high] = (byte) moved;
            limit = withHighOnes(suit + 1, limit);
        }
        pool.have[low] = have;
        pool.must[low] = must;
        pool.have[high] = 0;
        pool.must[high] = 0;
        if (pool.rules.has(Feature.MISSING_STAND_INS) && !pool.barred[low] && wildsToReach(high, 1) < pool.jokers()) {
            pool.barred[low] = true;
            pool.barred[high] = false;
            limit = withHighOnes(suit + 1, limit);
            pool.barred[low] = false;
            pool.barred[high] = true;
        }
        return limit;
    }

    /** Returns a lower bound on the wild cards needed for {@code runs} runs to reach a cell from below. */
    private int wildsToReach(int cell, int runs) {
        int wilds = 0;
        for (int back = 1; back < pool.rules.shortestRun(); back++) {
            runs -= pool.tails[Cell.along(cell, -back)];
            wilds += Math.max(0, runs - pool.have[Cell.along(cell, -back)]);
        }
        return wilds;
    }

    private int sweep(int limit) {
        return limit <= pool.floor || stop.spend(1) ? limit : solver.solvePool(this, limit);
    }

    /** Keeps the layout that {@link #fourSuit} has just found, if it is legal. Returns whether it was kept. */
    boolean keepFourSuitLayout() {
        boolean legal = fourSuit.trace(trial) && (pool.opening <= 0 || trial.worth(pool) >= pool.opening);
        if (legal) {
            layout.set(trial);
        }
        return legal;
    }

    /** Solves the pool with {@link RunMasks}. Returns the least loss, or {@code limit} if no loss is below it. */
    int layRuns(int limit) {
        long cards = 0;
        for (int cell = 0; cell < Cell.first(HandBits.RANKS); cell++) {
            cards |= (long) pool.have[cell] << HandBits.index(cell);
        }
        long laid = RunMasks.lay(cards, pool.jokers());
        int loss = (Long.bitCount(cards) + pool.jokers() - Long.bitCount(laid)) * pool.jokerWeight;
        if (loss < limit) {
            layout.clear();
            layout.putAll(laid, 0, cards);
        }
        return Math.min(loss, limit);
    }
}
