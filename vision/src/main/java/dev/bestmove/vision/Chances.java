package dev.bestmove.vision;

/** Arithmetic on probabilities. */
final class Chances {
    private Chances() {}

    /** Scales the numbers in place so that they add up to 1, and returns them. */
    static double[] normalised(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] /= sum;
        }
        return weights;
    }

    /** Returns the index of the highest chance, apart from the index {@code except}. */
    static int likeliest(double[] chances, int except) {
        int best = except == 0 ? 1 : 0;
        for (int i = best; i < chances.length; i++) {
            if (i != except && chances[i] > chances[best]) {
                best = i;
            }
        }
        return best;
    }

    static int likeliest(double[] chances) {
        return likeliest(chances, -1);
    }

    /** Returns log-odds that are no stronger than a limit, either way. */
    static double within(double limit, double logOdds) {
        return Math.max(-limit, Math.min(limit, logOdds));
    }

    static double fromLogOdds(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }

    /** Returns the logarithm of the odds, kept finite for a chance of 0 or 1. */
    static double logOdds(double chance) {
        return Math.log((chance + 1e-4) / (1 - chance + 1e-4));
    }
}
