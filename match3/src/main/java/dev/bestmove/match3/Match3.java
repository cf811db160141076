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
 * The match-3 solvers: rank moves, plan ahead, generate boards, and measure levels with bots.
 *
 * <p>Several threads may call these methods at once, provided that each has its own {@link Game}. No method changes the
 * game that it is given.
 */
public final class Match3 {
    private static final int MAX_DEPTH = 100;

    private static final Comparator<Move> BEST_FIRST =
            Comparator.comparingInt(Move::score).reversed().thenComparing(Move::swap);

    private Match3() {}

    /**
     * Returns every legal swap with its score, best first. Swaps with equal scores are in reading order. With refill,
     * each score uses the new pieces that would really enter, as decided by this game's seed.
     */
    public static List<Move> moves(Game game) {
        return moves(game, Effort.FULL);
    }

    /**
     * Returns the legal swaps with their scores, best first, within the limits of an {@link Effort}. If the search is
     * stopped early, the list has fewer than {@link Game#moveCount()} moves.
     */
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
     * Returns a lower bound on the score of each legal swap, which holds for any refill. The bound counts the whole
     * first wave. In the second wave, it counts only the pieces that were on the board before the swap.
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
     * Returns the score of the best swap, or 0 if there is no legal swap.
     *
     * @throws InputException if any swap's cascade passes the limit of 1,000 waves. {@link #moves} marks such swaps
     *     instead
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

    /**
     * Plans up to {@code depth} moves ahead. Without refill, this searches for the sequence with the highest total
     * score. With refill, it ranks the first moves by their mean total over sampled refills.
     *
     * @param depth the largest number of moves, from 1 to 100
     * @param samples how many refills to sample for each first move, at least 2; not used without refill
     * @param seed the seed for the sampled refills; not used without refill
     */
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

    /**
     * Makes a random board that has at least one legal move and no line of three. A seed gives the same board on every
     * machine.
     */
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

    /** Plays a level many times with a strategy, on all processor cores, and returns the win rate and other figures. */
    public static Simulation simulate(Level level, Strategy strategy, long games, long seed) {
        return simulate(level, strategy, games, seed, Effort.FULL);
    }

    /**
     * Plays a level many times with a strategy, within the limits of an {@link Effort}. The figures for a seed do not
     * depend on the number of threads.
     */
    public static Simulation simulate(Level level, Strategy strategy, long games, long seed, Effort effort) {
        return new LevelRuns(level, strategy, games, seed, effort).run(level.moves());
    }

    /**
     * Finds the move limit at which a strategy's win rate is nearest to a target. The strategy's moves must not depend
     * on the move limit. Every {@link Bot} meets this requirement.
     *
     * @param winRate the target, from 0 to 1
     */
    public static Tuning tune(Level level, Strategy strategy, long games, long seed, double winRate, Effort effort) {
        return new LevelRuns(level, strategy, games, seed, effort).tune(winRate);
    }

    /**
     * Simulates a level and analyses the lost games: how many were nearly won, and which cells they left uncleared. It
     * plays the same games as {@code simulate} does for this seed.
     */
    public static Survey survey(Level level, Strategy strategy, long games, long seed, Effort effort) {
        return new LevelRuns(level, strategy, games, seed, effort).survey();
    }

    /**
     * Finds what makes a level hard. It plays the level without each kind of obstacle, without each goal, and with one
     * colour fewer, all on the seeds that {@code simulate} would use.
     *
     * @param games how many games to play on the level and on each variation, at least 2
     * @param regions up to 400 regions, each of which is also tried with its obstacles, items and jelly cleared
     * @throws InputException if a region is off the board, or has nothing to clear
     */
    public static Causes causes(
            Level level, Strategy strategy, long games, long seed, List<Region> regions, Effort effort) {
        return CauseRuns.run(level, strategy, games, seed, regions, effort);
    }

    /**
     * Makes a new level that a strategy wins at a target rate. It has the template's size, rules, colours, kinds of
     * obstacle, kinds of goal and move limit. Its layout, the amounts in its goals, and its stars are new. If the
     * target is out of reach, the result is the nearest level that was found.
     *
     * @param games how many games measure the new level; 4,000 are enough to come within 3 points of the target. The
     *     search plays about five times as many
     * @param winRate the target, from 0 to 1
     * @param neighbours the levels that the new one should not resemble, with the one just before it last
     * @throws InputException if no new layout can be played, or if the {@code effort} stops the search before any was
     */
    public static Design design(
            Level template,
            Strategy strategy,
            long games,
            long seed,
            double winRate,
            List<Level> neighbours,
            Effort effort) {
        return new LevelDesigns(template, strategy, games, seed, winRate, effort).design(neighbours);
    }

    /**
     * Returns a copy of a level with the move limit that {@link #tune} recommends, and with new stars. A limit or stars
     * that are already about right are kept. The copy's win rate is measured on as many games again, which the choice
     * of the limit did not use.
     *
     * @throws InputException if the {@code effort} stops the work before any game is finished
     */
    public static Design retune(Level level, Strategy strategy, long games, long seed, double winRate, Effort effort) {
        return new LevelDesigns(level, strategy, games, seed, winRate, effort).retune();
    }

    /**
     * Finds the skill at which the {@link Strategy#casual casual} bot best matches the win rates of real players.
     *
     * @param levels at least three levels
     * @param winRates the players' win rate on each level, from 0 to 1
     * @param games how many games to play on each level at each of nine skills
     * @throws InputException if an argument is out of range, or if the {@code effort} stops the work before every level
     *     has been played at every skill
     */
    public static Calibration calibrate(
            List<Level> levels, List<Double> winRates, long games, long seed, Effort effort) {
        return Calibration.fit(List.copyOf(levels), winRates, games, seed, effort);
    }
}
