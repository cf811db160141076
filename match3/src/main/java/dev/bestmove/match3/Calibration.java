package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.play.Calibrator;
import dev.bestmove.match3.play.GameStarter;
import dev.bestmove.match3.play.SkillFit;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The result of {@link Match3#calibrate}: the skill at which the {@link Strategy#casual casual} bot best matches the
 * win rates of real players. Each error is a mean absolute difference between predicted and real win rates.
 *
 * @param skill the skill, from 0 to 1, with the least squared error over all the levels
 * @param error the error of that skill on the levels that it was fitted to
 * @param heldOutError the leave-one-out error, where each level is predicted by a skill fitted to the other levels
 * @param baselineError the error of predicting each level by the mean win rate of the other levels. The fit is useful
 *     only if {@code heldOutError} is lower than this
 * @param levels the real and predicted rates of each level, in the order given
 * @param games the number of games played on each level at each skill
 * @param optimal false if the search was stopped before all the games were played, or if any game ended at the limit of
 *     1,000 waves
 */
public record Calibration(
        double skill,
        double error,
        double heldOutError,
        double baselineError,
        List<Prediction> levels,
        long games,
        boolean optimal) {
    private static final int MIN_LEVELS = 3;

    /** Copies the list. */
    public Calibration {
        levels = List.copyOf(levels);
    }

    /**
     * The real and predicted win rates of one level, each from 0 to 1.
     *
     * @param winRate the win rate of the real players
     * @param fitted the bot's win rate at the skill fitted to all the levels
     * @param heldOut the bot's win rate at the skill fitted to all the levels except this one
     */
    public record Prediction(double winRate, double fitted, double heldOut) {}

    static Calibration fit(List<Level> levels, List<Double> winRates, long games, long seed, Effort effort) {
        if (levels.size() < MIN_LEVELS || winRates.size() != levels.size()) {
            throw InputException.invalid("found " + Words.count(levels.size(), "level") + " and "
                            + Words.count(winRates.size(), "win rate") + "; expected a rate for each of "
                            + MIN_LEVELS
                            + " levels or more")
                    .in("levels");
        }
        for (int i = 0; i < winRates.size(); i++) {
            LevelRuns.checkRate("winRates[" + i + "]", winRates.get(i));
        }
        int wanted = Bounds.check("games", games, 1, 1_000_000);
        for (int i = 0; i < levels.size(); i++) {
            try {
                new GameStarter(levels.get(i).compiled, GameState.stopCheck(effort))
                        .start(levels.get(i).compiled.blank(), seed);
            } catch (InputException e) {
                throw new InputException(e.kind(), e.getMessage()).in("levels[" + i + "]." + e.field());
            }
        }
        Calibrator calibrator = new Calibrator(
                levels.stream().map(level -> level.compiled).toList(),
                levels.stream().map(Level::moves).toList(),
                effort);
        calibrator.run(wanted, seed);
        if (calibrator.games() == 0) {
            throw InputException.limit("the time ran out before every level was played at every skill");
        }
        return of(calibrator, winRates.stream().mapToDouble(rate -> rate).toArray(), wanted);
    }

    private static Calibration of(Calibrator calibrator, double[] real, int wanted) {
        SkillFit fit = new SkillFit(calibrator.winRates(), real);
        double skill = fit.bestWithout(SkillFit.NO_LEVEL);
        List<Prediction> rows = IntStream.range(0, real.length)
                .mapToObj(i -> new Prediction(real[i], fit.rate(i, skill), fit.rate(i, fit.bestWithout(i))))
                .toList();
        double sum = Arrays.stream(real).sum();
        return new Calibration(
                skill,
                error(rows, Prediction::fitted),
                error(rows, Prediction::heldOut),
                error(rows, row -> (sum - row.winRate()) / (real.length - 1)),
                rows,
                calibrator.games(),
                calibrator.games() == wanted && !calibrator.anyCutOff());
    }

    private static double error(List<Prediction> rows, ToDoubleFunction<Prediction> guess) {
        return rows.stream()
                .mapToDouble(row -> Math.abs(guess.applyAsDouble(row) - row.winRate()))
                .average()
                .orElseThrow();
    }
}
