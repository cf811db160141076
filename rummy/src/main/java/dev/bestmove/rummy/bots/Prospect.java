package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.referee.Move;
import java.util.List;

/**
 * A move, with figures that describe where it leads, for a {@link Network} to judge. Taking a card has a prospect for
 * each discard that could follow.
 *
 * @param wins whether it wins outright, which is never passed up
 */
public record Prospect(Move move, Sequel sequel, List<Row> rows, boolean wins) {
    /** What happens next. The network has outputs for each. */
    public enum Sequel {
        /** The turn is over. */
        WAITING,
        /** A card is about to be drawn blind. */
        DRAWING,
        /** The hand is shown. */
        SHOWING
    }

    /** All the figures, in the order of the network's inputs. */
    public float[] inputs() {
        return Row.joined(rows);
    }
}
