package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.Measure;

/** What makes a play the best. A tie on one measure goes to the other. */
public enum Goal {
    /** Lay the most cards of the hand. */
    CARDS(Measure.CARDS),
    /** Leave the least penalty. */
    POINTS(Measure.POINTS);

    final Measure measure;

    Goal(Measure measure) {
        this.measure = measure;
    }
}
