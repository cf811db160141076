package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.referee.Move;
import java.util.List;

/**
 * A candidate move, with the inputs that describe its result to a {@link Network}. Taking a discard has one candidate
 * for each discard that could follow.
 *
 * @param wins whether the move wins outright, in which case the bot always makes it
 */
public record MoveFeatures(Move move, NextStep nextStep, List<FeatureRow> rows, boolean wins) {
    /** What happens after the move. The network has separate outputs for each case. */
    public enum NextStep {
        /** The turn is over. */
        WAITING,
        /** The player is about to draw from the stock. */
        DRAWING,
        /** The hand is shown. */
        SHOWING
    }

    /** All the inputs in one array, in the order that the network takes them. */
    public float[] inputs() {
        return FeatureRow.joined(rows);
    }
}
