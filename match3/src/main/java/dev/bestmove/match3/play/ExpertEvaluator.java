package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.Grid;

/**
 * The expert bot's evaluation function. The value of a position is minus the estimated number of moves still needed to
 * win. It is not thread-safe.
 */
final class ExpertEvaluator {
    /**
     * The number of moves that a special piece on the board is expected to save. The next two constants are extra
     * savings, for a colour bomb and for two adjacent special pieces.
     */
    private static final double SPECIAL = 1.4;

    private static final double COLOUR_BOMB = 3;
    private static final double PAIR = 0.8;
    private static final double WON = 1;

    private static final int WARM_UP_GAMES = 16;
    private static final int WARM_UP_MOVES = 30;

    private final GoalProgress progress;
    /** The share of the goals that one greedy move achieves, on average. */
    private final double pace;

    /**
     * Plays a few greedy games to measure the {@link #pace}. If the search is stopped meanwhile, the evaluator must not
     * be used.
     */
    ExpertEvaluator(CompiledLevel level, StopCheck stop) {
        progress = new GoalProgress(level);
        GameStarter starter = new GameStarter(level, stop);
        Player greedy = new GreedyPlayer(level, stop);
        GameState game = level.blank();
        double done = 0;
        int moves = 0;
        for (int seed = 0; seed < WARM_UP_GAMES && !stop.stopped(); seed++) {
            starter.start(game, seed);
            moves += level.play(game, WARM_UP_MOVES, greedy, new SeededRandom(seed), stop);
            done += 1 - progress.left(game);
        }
        pace = Math.max(done, 0.1) / Math.max(1, moves);
    }

    double value(GameState game) {
        double moves = progress.left(game) / pace;
        // Special pieces count in full while the win is far off, and less as it nears, so the bot uses them in time.
        return moves == 0 ? WON : -moves * moves / (moves + specialsValue(game.grid));
    }

    private static double specialsValue(Grid grid) {
        double specialsValue = 0;
        for (int word = 0; word < grid.terrain.words; word++) {
            if (grid.specials(word) != 0) {
                specialsValue += SPECIAL * Long.bitCount(grid.specials(word))
                        + COLOUR_BOMB * Long.bitCount(grid.colourless(word) & ~grid.flyers(word))
                        + PAIR * Long.bitCount(grid.pairedSpecials(word));
            }
        }
        return specialsValue;
    }
}
