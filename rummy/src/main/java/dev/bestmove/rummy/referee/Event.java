package dev.bestmove.rummy.referee;

import org.jspecify.annotations.Nullable;

/** An action as all players saw it, and a link to the one before. Immutable. */
public final class Event {
    public final int seat;
    public final Move move;
    /** The card that was on the pile, and so was taken or let go; or {@link Cell#NONE}. */
    public final int offered;

    public final @Nullable Event previous;

    Event(int seat, Move move, int offered, @Nullable Event previous) {
        this.seat = seat;
        this.move = move;
        this.offered = offered;
        this.previous = previous;
    }
}
