package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;

/** The engine's form of a bot, set up for one level. It is not thread-safe. */
public interface Player {
    /** Creates players. A simulation creates one for each thread. */
    @FunctionalInterface
    interface Factory {
        Player make(CompiledLevel level, StopCheck stop);
    }

    /**
     * Returns the code of one of the game's legal swaps, of which there must be at least one. A player takes its random
     * numbers from {@code random}, and never from the game. The result must be ignored if the player's
     * {@link StopCheck} has stopped.
     */
    int choose(GameState game, SeededRandom random);
}
