package dev.bestmove.rummy.search.sweep;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.search.model.CardPool;
import java.util.Arrays;

/**
 * Lower bounds that prune both sweeps. A bound is the loss of the cards, from a given column on, that cannot be in any
 * meld with the wild cards that are left. Call {@link #measure} once for a pool, and then {@link #at} during the
 * search.
 */
final class LowerBounds {
    /** With this many wild cards, any card can be melded under any rules. */
    private static final int ENOUGH_WILDS = 7;

    /** The tables have a row for each column, with an entry for each number of wild cards. */
    private static final int ROW = ENOUGH_WILDS + 1;

    private final int[] loss = new int[(Cell.MAX_COLUMNS + 1) * ROW];
    private final int[] costliest = new int[loss.length];
    private final int[] present = new int[Cell.MAX_SUITS];
    private final int[] runEnds = new int[Cell.MAX_SUITS];
    private int columns;
    private int reach;
    private int all;

    /**
     * Returns a lower bound on the loss from a column on, with {@code jokers} wild cards left. If {@code discard} is
     * true, one card costs nothing.
     *
     * <p>The cards in the first few columns may belong to runs whose wild cards are already spent. So those cards count
     * only if they could not be melded even with all the pool's wild cards.
     */
    int at(int column, int jokers, boolean discard) {
        int clear = Math.min(columns, column + reach) * ROW;
        int left = Math.min(jokers, ENOUGH_WILDS);
        int floor = loss[clear + left] + loss[column * ROW + all] - loss[clear + all];
        return discard ? floor - costliest[column * ROW + left] : floor;
    }

    void measure(CardPool pool) {
        CompiledRules rules = pool.rules;
        columns = rules.columns();
        reach = rules.shortestRun() - 1;
        all = Math.min(pool.jokers(), ENOUGH_WILDS);
        for (int suit = 0; suit < rules.suits(); suit++) {
            present[suit] = columnsWith(pool.have, suit);
            runEnds[suit] =
                    pool.keptRuns == 0 ? 0 : columnsWith(pool.heads, suit) >> 1 | columnsWith(pool.tails, suit) << 1;
        }
        Arrays.fill(loss, columns * ROW, (columns + 1) * ROW, 0);
        Arrays.fill(costliest, columns * ROW, (columns + 1) * ROW, 0);
        for (int column = columns - 1; column >= 0; column--) {
            System.arraycopy(loss, (column + 1) * ROW, loss, column * ROW, ROW);
            System.arraycopy(costliest, (column + 1) * ROW, costliest, column * ROW, ROW);
            int suits = 0;
            for (int suit = 0; suit < rules.suits(); suit++) {
                suits += present[suit] >> column & 1;
            }
            int forSet =
                    rules.smallestSet() == 0 || column == rules.ranks() ? ENOUGH_WILDS : rules.smallestSet() - suits;
            for (int suit = 0; forSet > 0 && suit < rules.suits(); suit++) {
                int cell = Cell.of(column, suit);
                if (pool.have[cell] > 0 && pool.slots[cell] == 0) {
                    add(pool, cell, Math.min(forSet, forRun(suit, column, rules.shortestRun())));
                }
            }
        }
    }

    /** A bit for each column in which a suit's count is not 0. */
    private int columnsWith(byte[] counts, int suit) {
        int mask = 0;
        for (int column = 0; column < columns; column++) {
            mask |= -counts[Cell.of(column, suit)] >>> 31 << column;
        }
        return mask;
    }

    /** Returns the fewest wild cards that put a cell in a run: either a new run, or an extension of a kept run. */
    private int forRun(int suit, int column, int length) {
        int fewest = ENOUGH_WILDS;
        for (int start = Math.max(0, column - length + 1); start <= Math.min(column, columns - length); start++) {
            fewest = Math.min(fewest, length - Integer.bitCount(present[suit] >> start & (1 << length) - 1));
        }
        for (int rest = runEnds[suit]; rest != 0; rest &= rest - 1) {
            int runEnd = Integer.numberOfTrailingZeros(rest);
            int between = (2 << Math.max(runEnd, column)) - (1 << Math.min(runEnd, column));
            fewest = Math.min(fewest, Integer.bitCount(between & ~present[suit]));
        }
        return fewest;
    }

    private void add(CardPool pool, int cell, int needed) {
        int weight = pool.weight[Cell.column(cell)];
        int cost = pool.must[cell] > 0 ? CardPool.IMPOSSIBLE : pool.have[cell] * weight;
        for (int row = Cell.column(cell) * ROW, index = row; index < row + needed; index++) {
            loss[index] = Math.min(CardPool.IMPOSSIBLE, loss[index] + cost);
            costliest[index] = Math.max(costliest[index], weight);
        }
    }
}
