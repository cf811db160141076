package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;

/** Chooses a move for the seat whose turn it is. */
@FunctionalInterface
public interface Player {
    /** All that it leaves to chance comes from the dice. */
    Move choose(Sight sight, Dice dice);

    /** Called when its game is over. */
    default void leave() {}
}
