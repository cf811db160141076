package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;

/** A bot at play on one level. For one thread. */
public interface Player {
    /** Makes a player for each thread. */
    @FunctionalInterface
    interface Factory {
        Player make(CompiledLevel level, StopCheck stop);
    }

    /**
     * Chooses one of the game's swaps, of which there must be some. It may roll these dice, and must not use the
     * game's. If its check says stop, the choice is void.
     */
    int choose(GameState game, Dice dice);
}
