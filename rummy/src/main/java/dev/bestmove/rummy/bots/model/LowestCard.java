package dev.bestmove.rummy.bots.model;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.problem.Cell;

/** Finds the card with the lowest score among cards that are offered one at a time. It breaks ties at random. */
public final class LowestCard {
    private final SeededRandom random;
    private double lowest = Double.POSITIVE_INFINITY;
    private int card = Cell.NONE;
    private int ties;

    public LowestCard(SeededRandom random) {
        this.random = random;
    }

    public void offer(int next, double score) {
        if (score < lowest) {
            lowest = score;
            card = next;
            ties = 1;
        } else if (score == lowest && random.below(++ties) == 0) {
            card = next;
        }
    }

    /** The card with the lowest score, or {@link Cell#NONE} if none was offered. */
    public int card() {
        return card;
    }
}
