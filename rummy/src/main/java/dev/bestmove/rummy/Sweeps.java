package dev.bestmove.rummy;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.internal.RunMasks;

/** Melds a stock with the fastest solver that is exact for it, trying each way to use the 1s. For one thread. */
final class Sweeps {
    /** The layout of the last solve that got below its limit. */
    final Layout layout = new Layout();

    private final Stock stock;
    private final StopCheck stop;
    private final Layout trial = new Layout();
    private final LeanSweep lean;
    private final FullSweep full;
    /** Tests turn this off, to compare the fast paths with the general solver. */
    boolean fastPaths = true;

    Sweeps(Stock stock, StopCheck stop) {
        this.stock = stock;
        this.stop = stop;
        lean = new LeanSweep(stock, stop);
        full = new FullSweep(stock, stop, layout);
    }

    /** The least loss, or {@code limit} if none is below that. */
    int solve(int limit) {
        return stock.rules.aceHigh() ? withHighOnes(0, limit) : sweep(limit);
    }

    /** Each suit's 1s are shared between the first column and the last before the sweep, which then needs no memory of them. */
    private int withHighOnes(int suit, int limit) {
        if (suit == stock.rules.suits() || limit == 0 || stop.stopped()) {
            return sweep(limit);
        }
        limit = withHighOnes(suit + 1, limit);
        int high = stock.rules.ranks() << 3 | suit;
        byte have = stock.have[suit];
        byte must = stock.must[suit];
        for (int moved = 1; moved <= have && wildsToReach(high, moved) <= stock.jokers(); moved++) {
            stock.have[suit] = (byte) (have - moved);
            stock.must[suit] = (byte) Math.max(0, must - moved);
            stock.have[high] = (byte) moved;
            stock.must[high] = (byte) moved;
            limit = withHighOnes(suit + 1, limit);
        }
        stock.have[suit] = have;
        stock.must[suit] = must;
        stock.have[high] = 0;
        stock.must[high] = 0;
        if (stock.rules.standIns() == Rules.StandIns.MISSING
                && !stock.barred[suit]
                && wildsToReach(high, 1) < stock.jokers()) {
            stock.barred[suit] = true;
            stock.barred[high] = false;
            limit = withHighOnes(suit + 1, limit);
            stock.barred[suit] = false;
            stock.barred[high] = true;
        }
        return limit;
    }

    /** At least so many wild cards are needed for so many runs to arrive at a cell. */
    private int wildsToReach(int cell, int runs) {
        int wilds = 0;
        for (int back = 1; back < stock.rules.shortestRun(); back++) {
            runs -= stock.tails[cell - 8 * back];
            wilds += Math.max(0, runs - stock.have[cell - 8 * back]);
        }
        return wilds;
    }

    private int sweep(int limit) {
        if (limit <= 0 || stop.spend(1)) {
            return limit;
        }
        if (fastPaths && isContestDeal()) {
            return layRuns(limit);
        }
        int floor = 0;
        if (fastPaths && lean.suits()) {
            floor = lean.solve(limit);
            if (floor >= limit) {
                return limit;
            }
            if (lean.trace(trial) && (stock.opening <= 0 || trial.worth(stock) >= stock.opening)) {
                layout.set(trial);
                return floor;
            }
        }
        return full.solve(limit, floor);
    }

    private boolean isContestDeal() {
        Rules rules = stock.rules;
        return rules.standIns() == Rules.StandIns.MISSING
                && rules.suits() == 4
                && rules.ranks() == 13
                && rules.copies() == 1
                && rules.jokers() <= 3
                && rules.shortestRun() == 4
                && rules.smallestSet() == 0
                && !rules.aceHigh()
                && rules.handLimit() > 0
                && rules.handLimit() <= 52
                && rules.pureRuns() == 0
                && rules.costs().size() == 1
                && rules.cost(1) == rules.wildCost()
                && !stock.discard
                && !stock.needsRun
                && stock.opening <= 0;
    }

    private int layRuns(int limit) {
        long cards = 0;
        for (int cell = 0; cell < 13 << 3; cell++) {
            cards |= (long) stock.have[cell] << 16 * (cell & 3) + (cell >> 3);
        }
        long laid = RunMasks.lay(cards, stock.jokers());
        int loss = (Long.bitCount(cards) + stock.jokers() - Long.bitCount(laid)) * stock.jokerWeight;
        if (loss < limit) {
            layout.clear();
            SuitTables.write(laid, 0, cards, layout);
        }
        return Math.min(loss, limit);
    }
}
