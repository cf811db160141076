package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.problem.Cell;

/** The card with the least of some figure, among those offered one by one. Ties fall at random. */
final class Least {
    private final Dice dice;
    private double figure = Double.POSITIVE_INFINITY;
    private int card = Cell.NONE;
    private int ties;

    Least(Dice dice) {
        this.dice = dice;
    }

    void offer(int next, double its) {
        if (its < figure) {
            figure = its;
            card = next;
            ties = 1;
        } else if (its == figure && dice.below(++ties) == 0) {
            card = next;
        }
    }

    /** {@link Cell#NONE} if none was offered. */
    int card() {
        return card;
    }
}
