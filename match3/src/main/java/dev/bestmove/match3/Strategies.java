package dev.bestmove.match3;

import dev.bestmove.match3.play.Player;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;

/** Turns a {@link Strategy} into the engine's {@link Player}, and back. */
final class Strategies {
    private Strategies() {}

    /** A strategy that is a player already, and that never looks at a game's dice. */
    record BuiltIn(Player.Factory maker) implements Strategy {
        @Override
        public Swap choose(Level level, Game game, long seed) {
            level.checkStarted(game);
            if (game.moveCount() == 0) {
                throw InputException.invalid("there is no legal move to choose");
            }
            Player player = maker.make(level.compiled, GameState.stopCheck(Effort.FULL));
            return game.coordinates.swap(player.choose(game.state, new Dice(seed)));
        }
    }

    static Player.Factory players(Strategy strategy, Level level) {
        if (strategy instanceof Bot bot) {
            return bot::player;
        }
        if (strategy instanceof BuiltIn builtIn) {
            return builtIn.maker;
        }
        return (compiled, stop) -> {
            Game view = level.blank();
            return (game, dice) -> {
                view.state.set(game);
                view.reseed(dice.nextLong());
                Swap swap = strategy.choose(level, view, dice.nextLong());
                // Nobody counts the nodes of a caller's search.
                stop.look();
                return view.coordinates.legalCode(swap, game);
            };
        };
    }
}
