package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.Grid;

/** The expert's value of a position: minus the moves that it still seems to need. For one thread. */
final class ExpertEvaluator {
    /** The moves that a special in hand saves, and what a colour bomb and two specials side by side add to that. */
    private static final double SPECIAL = 1.4;

    private static final double COLOUR_BOMB = 3;
    private static final double PAIR = 0.8;
    private static final double WON = 1;

    private static final int WARM_UP_GAMES = 16;
    private static final int WARM_UP_MOVES = 30;

    private final GoalProgress progress;
    /** The share of the goals that a greedy move does, on average. */
    private final double pace;

    /** It plays a few games of its own to learn the pace. It is of no use if the check says stop. */
    ExpertEvaluator(CompiledLevel level, StopCheck stop) {
        progress = new GoalProgress(level);
        GameStarter starter = new GameStarter(level, stop);
        Player greedy = new GreedyPlayer(level, stop);
        GameState game = level.blank();
        double done = 0;
        int moves = 0;
        for (int seed = 0; seed < WARM_UP_GAMES && !stop.stopped(); seed++) {
            starter.start(game, seed);
            moves += level.play(game, WARM_UP_MOVES, greedy, new Dice(seed), stop);
            done += 1 - progress.left(game);
        }
        pace = Math.max(done, 0.1) / Math.max(1, moves);
    }

    double value(GameState game) {
        double moves = progress.left(game) / pace;
        // Specials save their whole worth while the end is far off, and ever less as it nears, so none is hoarded.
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
