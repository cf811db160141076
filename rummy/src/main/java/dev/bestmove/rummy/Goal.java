package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.Measure;

/** What the best play optimises: the number of cards laid, or the penalty left. The other quantity breaks ties. */
public enum Goal {
    /** Lay as many cards from the hand as possible. */
    CARDS(Measure.CARDS),
    /** Leave the lowest possible penalty in the hand. */
    POINTS(Measure.POINTS);

    final Measure measure;

    Goal(Measure measure) {
        this.measure = measure;
    }
}
