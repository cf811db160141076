package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.grid.Terrain;

/** A bot that makes the move with the most progress towards the goals, counting only the pieces now on the board. */
public final class GreedyPlayer implements Player {
    private static final double SPECIAL_BONUS = 0.012;
    private static final double POINT_BONUS = 0.0003;
    /**
     * The penalty for each crate layer or blocker, whatever the goals, since it can keep new pieces from the cells
     * below. It does not apply to a board with simple falls.
     */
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
    public int choose(GameState game, SeededRandom random) {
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

    /** Whether one move is better than another. A tie goes to the lower move on the board, which moves more pieces. */
    private boolean beats(int move, double value, int other, double otherValue) {
        Terrain terrain = trial.grid.terrain;
        return value >= otherValue
                && (value > otherValue
                        || terrain.y(SwapCode.corner(codes[move])) < terrain.y(SwapCode.corner(codes[other])));
    }

    /** Evaluates every legal move for {@link #takeBest}, and returns the number of moves. */
    int evaluateMoves(GameState game) {
        count = game.list(codes);
        for (int i = 0; i < count && !stop.stopped(); i++) {
            values[i] = visibleValue(game, codes[i]);
        }
        return count;
    }

    /** Returns the best evaluated move that this method has not returned yet. */
    int takeBest() {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = beats(i, values[i], best, values[best]) ? i : best;
        }
        values[best] = Double.NEGATIVE_INFINITY;
        return codes[best];
    }

    /** The {@link #value} of the position after a move that is played without refill. */
    double visibleValue(GameState game, int code) {
        trial.tryMove(game, code, false, stop);
        return value(trial);
    }

    /**
     * The value of a position. It is minus the share of the goals still to do, with small bonuses for special pieces on
     * the board and for points.
     */
    double value(GameState game) {
        double left = progress.left(game);
        double value = (left == 0 ? 1 : SPECIAL_BONUS * game.grid.specialCount() - left) + POINT_BONUS * game.score();
        return game.config.simpleFalls || left == 0
                ? value
                : value - OBSTACLE_PENALTY * (game.grid.crateLayers() + game.grid.blockers.count());
    }
}
