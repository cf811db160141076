package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.play.CasualPlayer;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.match3.play.ExpertPlayer;
import dev.bestmove.match3.play.GreedyPlayer;
import dev.bestmove.match3.play.LookaheadPlayer;
import dev.bestmove.match3.play.Player;
import dev.bestmove.match3.play.RandomPlayer;

/**
 * The built-in strategies. The command line and the protocol name them in lower case. No bot can see the pieces that
 * will enter the board next, and none looks at the move limit.
 */
public enum Bot implements Strategy {
    /** Picks a legal move at random. */
    RANDOM,
    /** Picks the move that makes the most progress towards the goals, counting only the pieces now on the board. */
    GREEDY,
    /**
     * Looks two moves ahead. It tries each of the greedy bot's five best moves on four sampled refills, followed by one
     * greedy move.
     */
    LOOKAHEAD,
    /**
     * Looks three moves ahead from its most promising swaps, on sampled refills, and saves special pieces in order to
     * combine them. This is the strongest bot, and by far the slowest.
     */
    EXPERT,
    /**
     * Makes the expert's move half of the time, and otherwise a random move. For another skill, use
     * {@link Strategy#casual}.
     */
    CASUAL;

    private static final double DEFAULT_SKILL = 0.5;

    @Override
    public Swap choose(Level level, Game game, long seed) {
        return ask(this::player, level, game, seed);
    }

    /** The bot's name in lower case. The casual bot adds its skill: {@code casual at skill 0.5}. */
    @Override
    public String toString() {
        return this == CASUAL ? new Casual(DEFAULT_SKILL).toString() : Words.name(this);
    }

    Player player(CompiledLevel level, StopCheck stop) {
        return switch (this) {
            case RANDOM -> new RandomPlayer();
            case GREEDY -> new GreedyPlayer(level, stop);
            case LOOKAHEAD -> new LookaheadPlayer(level, stop);
            case EXPERT -> new ExpertPlayer(level, stop);
            case CASUAL -> new CasualPlayer(level, stop, DEFAULT_SKILL);
        };
    }

    /** The casual bot at a chosen skill. */
    record Casual(double skill) implements Strategy {
        @Override
        public Swap choose(Level level, Game game, long seed) {
            return ask(this::player, level, game, seed);
        }

        Player player(CompiledLevel level, StopCheck stop) {
            return new CasualPlayer(level, stop, skill);
        }

        @Override
        public String toString() {
            return "casual at skill " + skill;
        }
    }

    /** Makes a player for a single choice, and returns that choice. */
    private static Swap ask(Player.Factory factory, Level level, Game game, long seed) {
        level.checkStarted(game);
        if (game.moveCount() == 0) {
            throw InputException.invalid("there is no legal move to choose");
        }
        Player player = factory.make(level.compiled, GameState.stopCheck(Effort.FULL));
        return game.coordinates.swap(player.choose(game.state, new SeededRandom(seed)));
    }
}
