package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.play.Forecast;
import dev.bestmove.match3.play.Planner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The solvers of the match-3 family. Threads may call them at once, each with its own {@link Game}, which they leave
 * as it was.
 */
public final class Match3 {
    private static final int MAX_DEPTH = 100;

    private static final Comparator<Move> BEST_FIRST =
            Comparator.comparingInt(Move::score).reversed().thenComparing(Move::swap);

    private Match3() {}

    /** Every legal swap with its score, best first; equal ones in reading order. */
    public static List<Move> moves(Game game) {
        return moves(game, Effort.FULL);
    }

    /** The same within an effort. If that stops it, the list is shorter than {@link Game#moveCount()}. */
    public static List<Move> moves(Game game, Effort effort) {
        int[] codes = game.state.moves();
        GameState trial = game.state.copy();
        List<Move> moves = new ArrayList<>();
        StopCheck stop = GameState.stopCheck(effort);
        for (int i = 0; i < codes.length && !stop.stopped(); i++) {
            int score = trial.tryMove(game.state, codes[i], game.rules().refill(), stop);
            moves.add(new Move(game.coordinates.swap(codes[i]), score, trial.isCutOff()));
        }
        moves.sort(BEST_FIRST);
        return List.copyOf(moves);
    }

    /**
     * For each legal swap, points that it scores whatever enters: those of its first two waves that are on the board.
     */
    public static Map<Swap, Integer> sureScores(Game game) {
        GameState trial = game.state.copy();
        Map<Swap, Integer> scores = new TreeMap<>();
        for (int code : game.state.moves()) {
            scores.put(game.coordinates.swap(code), trial.sureScore(game.state, code));
        }
        return Collections.unmodifiableMap(scores);
    }

    /**
     * The score of the best swap, or 0 if there is none.
     *
     * @throws InputException if a cascade passes the limit of 1,000 waves; {@link #moves} tells which
     */
    public static int bestScore(Game game) {
        GameState trial = game.rules().cascades() ? game.state.copy() : null;
        int best = 0;
        for (int code : game.state.moves()) {
            if (trial == null) {
                best = Math.max(best, game.state.lineScore(code));
            } else {
                trial.set(game.state);
                best = Math.max(best, trial.makeOrThrow(code));
            }
        }
        return best;
    }

    /** The same within an effort. {@code samples} and {@code seed} matter only with refill. */
    public static Plan plan(Game game, int depth, int samples, long seed, Effort effort) {
        Bounds.check("depth", depth, 1, MAX_DEPTH);
        Bounds.check("samples", samples, game.rules().refill() ? 2 : 0, 1_000_000);
        if (depth > 1 && !game.rules().cascades()) {
            throw InputException.invalid("nothing vanishes under these rules, so a plan has depth 1")
                    .in("depth");
        }
        if (game.rules().refill()) {
            return Plan.of(new Forecast(game.state, effort).rank(depth, samples, seed), game.coordinates);
        }
        return Plan.of(new Planner(game.state, depth, effort).plan(), game.coordinates);
    }

    /** A board with no line and at least one move, the same for a seed on every machine. */
    public static Board generate(int rows, int columns, int colours, long seed) {
        Bounds.check("rows", rows, 1, Terrain.MAX_SIDE);
        Bounds.check("columns", columns, 1, Terrain.MAX_SIDE);
        Bounds.check("colours", colours, 1, 9);
        if (colours == 1) {
            throw InputException.invalid("with one colour no swap changes anything; a board needs two or more")
                    .in("colours");
        }
        if (rows * columns < 4 || Math.max(rows, columns) < 3) {
            throw InputException.invalid("no swap can make a line on a " + rows + " x " + columns
                            + " board; it needs at least 1 x 4 or 2 x 3")
                    .in("rows");
        }
        String blank = ("?".repeat(columns) + "\n").repeat(rows);
        return Level.builder(blank)
                .rules(Rules.PLAIN)
                .colours(colours)
                .goal(Goal.score(1))
                .build()
                .start(seed)
                .board();
    }

    /** Has a bot play a level many times, on every core. */
    public static Simulation simulate(Level level, Strategy strategy, long games, long seed) {
        return simulate(level, strategy, games, seed, Effort.FULL);
    }

    /** Has any strategy play a level many times. */
    public static Simulation simulate(Level level, Strategy strategy, long games, long seed, Effort effort) {
        return new LevelRuns(level, strategy, games, seed, effort).run(level.moves());
    }

    /** Finds the move limit for any strategy, which must play the same way whatever the limit is. */
    public static Tuning tune(Level level, Strategy strategy, long games, long seed, double winRate, Effort effort) {
        return new LevelRuns(level, strategy, games, seed, effort).tune(winRate);
    }

    /** Plays the same games as {@code simulate}, and also finds how near the lost ones came, and what they left. */
    public static Survey survey(Level level, Strategy strategy, long games, long seed, Effort effort) {
        return new LevelRuns(level, strategy, games, seed, effort).survey();
    }

    /**
     * Fits the casual player's skill to real win rates on three levels or more.
     *
     * @param winRates from 0 to 1, one for each level
     * @param games how many to play on each level at each of nine skills
     * @throws InputException also if the effort runs out before a few games have been played at all of them
     */
    public static Calibration calibrate(
            List<Level> levels, List<Double> winRates, long games, long seed, Effort effort) {
        return Calibration.fit(List.copyOf(levels), winRates, games, seed, effort);
    }
}
