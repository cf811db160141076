package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.GameState;
import dev.bestmove.core.internal.Dice;

/** Makes any legal move. */
public final class RandomPlayer implements Player {
    @Override
    public int choose(GameState game, Dice dice) {
        return game.move(dice.below(game.moveCount()));
    }
}
