package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;

/** Chooses a move for the seat whose turn it is. */
@FunctionalInterface
public interface Player {
    /** Chooses a legal move. Any randomness must come from the dice. */
    Move choose(SeatView view, Dice dice);

    /** Called when the player's game is over, so that it can release what it holds. */
    default void leave() {}
}
