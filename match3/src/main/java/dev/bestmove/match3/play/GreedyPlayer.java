package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.grid.Terrain;

/** Makes the move that gets nearest to the goals with the pieces now on the board. */
public final class GreedyPlayer implements Player {
    private static final double SPECIAL_BONUS = 0.012;
    private static final double POINT_BONUS = 0.0003;
    /** Unless the board is simple, a crate or a blocker starves the cells below it, whatever the goals. */
    private static final double OBSTACLE_PENALTY = 0.004;

    private final GoalProgress progress;
    private final GameState trial;
    private final int[] codes;
    private final double[] values;
    private final StopCheck stop;
    private int count;

    public GreedyPlayer(CompiledLevel level, StopCheck stop) {
        this.stop = stop;
        trial = level.blank();
        progress = new GoalProgress(level);
        codes = trial.newList();
        values = new double[codes.length];
    }

    @Override
    public int choose(GameState game, Dice dice) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0, moves = game.list(codes); i < moves && !stop.stopped(); i++) {
            double value = visibleValue(game, codes[i]);
            if (beats(i, value, best, most)) {
                best = i;
                most = value;
            }
        }
        return codes[best];
    }

    /** Ties go to the lowest on the board, which stirs the most pieces. */
    private boolean beats(int move, double value, int other, double otherValue) {
        Terrain terrain = trial.grid.terrain;
        return value >= otherValue
                && (value > otherValue
                        || terrain.y(SwapCode.corner(codes[move])) < terrain.y(SwapCode.corner(codes[other])));
    }

    /** Values each move, for {@link #takeBest}, and returns their number. */
    int evaluateMoves(GameState game) {
        count = game.list(codes);
        for (int i = 0; i < count && !stop.stopped(); i++) {
            values[i] = visibleValue(game, codes[i]);
        }
        return count;
    }

    /** The best move that has not been taken yet. */
    int takeBest() {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = beats(i, values[i], best, values[best]) ? i : best;
        }
        values[best] = Double.NEGATIVE_INFINITY;
        return codes[best];
    }

    /** The value after a move, with no refill. */
    double visibleValue(GameState game, int code) {
        trial.tryMove(game, code, false, stop);
        return value(trial);
    }

    /** Minus the share of the goals still to do, with a little for specials in hand and for points. */
    double value(GameState game) {
        double left = progress.left(game);
        double value = (left == 0 ? 1 : SPECIAL_BONUS * game.grid.specialCount() - left) + POINT_BONUS * game.score();
        return game.config.simpleFalls || left == 0
                ? value
                : value - OBSTACLE_PENALTY * (game.grid.crateLayers() + game.grid.blockers.count());
    }
}
