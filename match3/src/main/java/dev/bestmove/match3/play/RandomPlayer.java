package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.match3.engine.GameState;

/** A bot that picks a legal move at random. */
public final class RandomPlayer implements Player {
    @Override
    public int choose(GameState game, Dice dice) {
        return game.move(dice.below(game.moveCount()));
    }
}
