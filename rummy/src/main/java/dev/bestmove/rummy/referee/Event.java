package dev.bestmove.rummy.referee;

import org.jspecify.annotations.Nullable;

/** One entry in a deal's log: an action as all players saw it, with a link to the previous entry. Immutable. */
public final class Event {
    public final int seat;
    public final Move move;
    /** The card that was on top of the pile when the action was made, or {@link Cell#NONE}. */
    public final int offered;

    public final @Nullable Event previous;

    Event(int seat, Move move, int offered, @Nullable Event previous) {
        this.seat = seat;
        this.move = move;
        this.offered = offered;
        this.previous = previous;
    }
}
