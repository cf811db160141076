package dev.bestmove.match3.play;

/** Least squares for a skill, from each level's win rate at even steps of it, with straight lines in between. */
public final class SkillFit {
    public static final int STEPS = 8;
    public static final int NO_LEVEL = -1;

    /** A skill is given in hundredths. */
    private static final int CHOICES = 100;

    private final double[][] curves;
    private final double[] real;
    /** By choice of skill, over all the levels. */
    private final double[] squares = new double[CHOICES + 1];

    /** {@code curves} has for each level the bot's rate at each skill from 0 to 1. */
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

    /** The best skill for all the levels but one, or {@link #NO_LEVEL}; the lowest, if several are as good. */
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
