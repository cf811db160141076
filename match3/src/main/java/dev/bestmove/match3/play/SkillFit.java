package dev.bestmove.match3.play;

/**
 * Fits the casual bot's skill to real win rates by least squares. The bot's win rate on each level is measured at
 * evenly spaced skills, and interpolated linearly between them.
 */
public final class SkillFit {
    public static final int STEPS = 8;
    public static final int NO_LEVEL = -1;

    /** The candidate skills are the multiples of 1/100. */
    private static final int CHOICES = 100;

    private final double[][] curves;
    private final double[] real;
    /** For each candidate skill, the sum of the squared errors over all the levels. */
    private final double[] squares = new double[CHOICES + 1];

    /**
     * Prepares a fit.
     *
     * @param curves for each level, the bot's win rate at each of the {@code STEPS + 1} skills from 0 to 1
     * @param real for each level, the win rate of the real players
     */
    public SkillFit(double[][] curves, double[] real) {
        this.curves = curves;
        this.real = real;
        for (int choice = 0; choice <= CHOICES; choice++) {
            for (int level = 0; level < real.length; level++) {
                squares[choice] += square(level, choice);
            }
        }
    }

    public double rate(int level, double skill) {
        int below = Math.min(STEPS - 1, (int) (skill * STEPS));
        double beyond = skill * STEPS - below;
        return curves[level][below] * (1 - beyond) + curves[level][below + 1] * beyond;
    }

    private double square(int level, int choice) {
        double miss = rate(level, (double) choice / CHOICES) - real[level];
        return miss * miss;
    }

    /**
     * The skill that best fits all the levels except one. Pass {@link #NO_LEVEL} to use every level. A tie goes to the
     * lowest skill.
     */
    public double bestWithout(int level) {
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int choice = 0; choice <= CHOICES; choice++) {
            double sum = squares[choice] - (level == NO_LEVEL ? 0 : square(level, choice));
            // Rounding must not let the level that is left out break a tie.
            if (sum < least - 1e-9) {
                least = sum;
                best = choice;
            }
        }
        return (double) best / CHOICES;
    }
}
