package dev.bestmove.rummy.bots;

/**
 * One estimated number about a move.
 *
 * @param error the standard error of the value
 * @param gapError the standard error of its gap from the advised move's value
 */
public record Figure(double value, double error, double gapError) {
    static Figure exactly(double value) {
        return new Figure(value, 0, 0);
    }

    boolean isExact() {
        return error == 0;
    }

    Figure withValue(double other) {
        return new Figure(other, error, gapError);
    }
}
