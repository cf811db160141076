package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.engine.GameState;

/** A bot that picks a legal move at random. */
public final class RandomPlayer implements Player {
    @Override
    public int choose(GameState game, SeededRandom random) {
        return game.move(random.below(game.moveCount()));
    }
}
