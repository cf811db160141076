package dev.bestmove.rummy;

import java.util.Arrays;

/**
 * Lower bounds for the sweeps: the loss from cards, at or after a column, that no meld can hold without more wild
 * cards than are left.
 */
final class Floors {
    /** With this many wild cards any card is in a meld, whatever the rules. */
    private static final int PLENTY = 7;

    private final int[] loss = new int[33 * (PLENTY + 1)];
    private final int[] dearest = new int[loss.length];
    private final int[] present = new int[8];
    private final int[] anchors = new int[8];
    private int columns;
    private int reach;
    private int all;

    /**
     * Cards just after the column may be in runs whose wild cards are spent already, so they count only if not even
     * all the wild cards would help. With {@code discard}, one card may go free.
     */
    int at(int column, int jokers, boolean discard) {
        int clear = Math.min(columns, column + reach) << 3;
        int left = Math.min(jokers, PLENTY);
        int floor = loss[clear | left] + loss[column << 3 | all] - loss[clear | all];
        return discard ? floor - dearest[column << 3 | left] : floor;
    }

    void measure(Stock stock) {
        Rules rules = stock.rules;
        columns = rules.columns();
        reach = rules.shortestRun() - 1;
        all = Math.min(stock.jokers(), PLENTY);
        for (int suit = 0; suit < rules.suits(); suit++) {
            int cards = 0;
            int beside = 0;
            for (int column = 0, cell = suit; column < columns; column++, cell += 8) {
                cards |= -stock.have[cell] >>> 31 << column;
                beside |= -stock.heads[cell] >>> 31 << column >> 1 | -stock.tails[cell] >>> 31 << column + 1;
            }
            present[suit] = cards;
            anchors[suit] = beside;
        }
        Arrays.fill(loss, columns << 3, columns + 1 << 3, 0);
        Arrays.fill(dearest, columns << 3, columns + 1 << 3, 0);
        for (int column = columns - 1; column >= 0; column--) {
            System.arraycopy(loss, column + 1 << 3, loss, column << 3, PLENTY + 1);
            System.arraycopy(dearest, column + 1 << 3, dearest, column << 3, PLENTY + 1);
            int suits = 0;
            for (int suit = 0; suit < rules.suits(); suit++) {
                suits += present[suit] >> column & 1;
            }
            int forSet = rules.smallestSet() == 0 || column == rules.ranks() ? PLENTY : rules.smallestSet() - suits;
            for (int suit = 0; forSet > 0 && suit < rules.suits(); suit++) {
                int cell = column << 3 | suit;
                if (stock.have[cell] > 0 && stock.slots[cell] == 0) {
                    add(stock, cell, Math.min(forSet, forRun(suit, column, rules.shortestRun())));
                }
            }
        }
    }

    /** The fewest wild cards for a run through a cell: a new one, or one that reaches a run on the table. */
    private int forRun(int suit, int column, int length) {
        int fewest = PLENTY;
        for (int start = Math.max(0, column - length + 1); start <= Math.min(column, columns - length); start++) {
            fewest = Math.min(fewest, length - Integer.bitCount(present[suit] >> start & (1 << length) - 1));
        }
        for (int rest = anchors[suit]; rest != 0; rest &= rest - 1) {
            int anchor = Integer.numberOfTrailingZeros(rest);
            int between = (2 << Math.max(anchor, column)) - (1 << Math.min(anchor, column));
            fewest = Math.min(fewest, Integer.bitCount(between & ~present[suit]));
        }
        return fewest;
    }

    private void add(Stock stock, int cell, int needed) {
        int weight = stock.weight[cell >> 3];
        int cost = stock.must[cell] > 0 ? Stock.IMPOSSIBLE : stock.have[cell] * weight;
        for (int index = cell & ~7; index < (cell & ~7) + needed; index++) {
            loss[index] = Math.min(Stock.IMPOSSIBLE, loss[index] + cost);
            dearest[index] = Math.max(dearest[index], weight);
        }
    }
}
