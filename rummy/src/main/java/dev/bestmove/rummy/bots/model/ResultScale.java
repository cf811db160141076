package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.PublicState;

/**
 * How one game's deals are summed up for a {@link Network}. The network predicts a <i>result</i>, which is one whole
 * number for a seat. It is positive for a win, negative for a loss, and 0 if nobody wins.
 */
public interface ResultScale {
    /** A seat's result in a deal that is over. */
    int result(PublicState end, Outcome outcome, int seat);

    /** The mean worth of the ways in which the deal could end with this result for the seat. */
    double worth(int result, Stakes stakes);
}
