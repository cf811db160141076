package dev.bestmove.match3;

import java.util.List;

/**
 * The {@link Strategy#casual casual} player's skill that comes nearest to the win rates of real players. Errors are mean
 * absolute differences of win rate.
 *
 * @param skill the one with the least squared error over all the levels
 * @param error that skill's error on those levels
 * @param heldOutError the error when each level is predicted by a fit to the others alone
 * @param baselineError the same when each is simply given the others' mean rate; a useful fit does better
 * @param levels the figures of each level, in the order given
 * @param games the games behind each of the bot's rates
 * @param optimal false if the search stopped before all the games were played, or if any was cut off
 */
public record Calibration(
        double skill,
        double error,
        double heldOutError,
        double baselineError,
        List<Prediction> levels,
        long games,
        boolean optimal) {
    /** Copies the list. */
    public Calibration {
        levels = List.copyOf(levels);
    }

    /**
     * A level's win rates.
     *
     * @param winRate that of the real players
     * @param fitted the bot's, at the skill that fits all the levels
     * @param heldOut the bot's, at the skill that fits the others
     */
    public record Prediction(double winRate, double fitted, double heldOut) {}
}
