package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;

/**
 * Has a bot play the numbered games of a level, one at a time. Game n depends only on the seed and on n. This class
 * reuses its buffers from game to game, and is not thread-safe.
 */
public final class GameRunner {
    /** The last game, as it ended. It means nothing if the search was stopped. */
    public final GameState game;

    private final CompiledLevel level;
    private final GameStarter starter;
    private final Player player;
    private final StopCheck stop;
    private final GameState prolonged;
    private final SeededRandom random = new SeededRandom(0);

    public GameRunner(CompiledLevel level, Player.Factory bot, StopCheck stop) {
        this.level = level;
        this.stop = stop;
        starter = new GameStarter(level, stop);
        player = bot.make(level, stop);
        game = level.blank();
        prolonged = level.blank();
    }

    /** Deals and plays one game, and returns the number of moves that were made. */
    public int play(long seed, long number, int limit) {
        long gameSeed = SeededRandom.stream(seed, number);
        starter.start(game, gameSeed);
        random.reseed(SeededRandom.stream(gameSeed, 3));
        return level.play(game, limit, player, random, stop);
    }

    public boolean isWon() {
        return level.isWon(game);
    }

    /** Whether the last game was lost, but this many more moves win it. They are played on a copy of the game. */
    public boolean isNearMiss(int extraMoves) {
        if (extraMoves == 0 || isWon()) {
            return false;
        }
        prolonged.set(game);
        level.play(prolonged, extraMoves, player, random, stop);
        return level.isWon(prolonged);
    }
}
