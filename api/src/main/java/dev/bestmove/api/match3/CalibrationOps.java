package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.match3.Calibration;
import dev.bestmove.match3.Level;
import dev.bestmove.match3.Match3;
import java.util.List;
import java.util.Optional;

/**
 * The operation {@code match3.calibrate}, which finds the skill at which the casual bot wins some levels about as often
 * as real players do.
 */
public final class CalibrationOps {
    private static final long DEFAULT_GAMES = 100;

    private CalibrationOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(new Operation<>(
                "match3.calibrate",
                "Fits the casual bot's skill to the win rates of real players",
                Calibrate.class,
                Calibrated.class,
                CalibrationOps::calibrate));
    }

    public record Calibrate(
            List<LevelFile> levels,
            List<Double> winRates,
            Optional<Long> games,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs) {}

    /** The fitted skill and its errors. {@link Calibration} explains the components. */
    public record Calibrated(
            double skill,
            double error,
            double heldOutError,
            double baselineError,
            List<Calibration.Prediction> levels,
            long games,
            Optional<String> note,
            boolean optimal)
            implements SearchReply {}

    public static Calibrated calibrate(Calibrate request, Allowance allowance) {
        long asked = request.games.orElse(DEFAULT_GAMES);
        List<Level> levels = LevelFile.levels("levels", request.levels);
        Calibration fit = Match3.calibrate(
                levels,
                request.winRates,
                asked,
                request.seed.orElse(1L),
                allowance.forSearch(request.timeLimitMs, request.threads));
        Notes notes = LevelOps.noteRuns(new Notes(), fit.games(), asked, 0)
                .when(
                        !fit.optimal() && fit.games() == asked,
                        () -> "Some games were cut off at a cascade of over 1,000 waves.")
                .when(
                        fit.skill() == 0 || fit.skill() == 1,
                        () -> "The skill is at the end of its range, so the players may lie beyond it.")
                .when(
                        fit.heldOutError() >= fit.baselineError(),
                        () -> "The bot predicts a level no better than the mean of the others does.");
        return new Calibrated(
                fit.skill(),
                fit.error(),
                fit.heldOutError(),
                fit.baselineError(),
                fit.levels(),
                fit.games(),
                notes.text(),
                fit.optimal());
    }
}
