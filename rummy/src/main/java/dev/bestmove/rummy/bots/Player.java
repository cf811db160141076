package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;

/** Chooses a move for the seat whose turn it is. */
@FunctionalInterface
public interface Player {
    /** Chooses a legal move. Any randomness must come from {@code random}. */
    Move choose(SeatView view, SeededRandom random);

    /** Called when the player's game is over, so that it can release what it holds. */
    default void leave() {}
}
