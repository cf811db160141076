package dev.bestmove.match3;

import dev.bestmove.match3.play.Player;
import dev.bestmove.match3.play.LookaheadPlayer;
import dev.bestmove.match3.play.RandomPlayer;
import dev.bestmove.match3.play.GreedyPlayer;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.core.internal.StopCheck;

/** The quick strategies. No bot sees the refill to come, or the move limit. */
public enum Bot implements Strategy {
    /** Any legal move. */
    RANDOM,
    /** The move that gets nearest to the goals with the pieces now on the board. */
    GREEDY,
    /** Tries its best few moves against refills of its own imagining, with a greedy move after each. */
    LOOKAHEAD;

    @Override
    public Swap choose(Level level, Game game, long seed) {
        return new Strategies.BuiltIn(this::player).choose(level, game, seed);
    }

    Player player(CompiledLevel level, StopCheck stop) {
        return switch (this) {
            case RANDOM -> new RandomPlayer();
            case GREEDY -> new GreedyPlayer(level, stop);
            case LOOKAHEAD -> new LookaheadPlayer(level, stop);
        };
    }
}
