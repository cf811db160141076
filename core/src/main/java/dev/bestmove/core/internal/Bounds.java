package dev.bestmove.core.internal;

import dev.bestmove.core.InputException;

/** Checks that a number from the user is in range, and names its field in the error if it is not. */
public final class Bounds {
    private Bounds() {}

    /**
     * Returns the value as an {@code int} if it is from {@code min} to {@code max}, both included.
     *
     * @throws InputException of the kind {@code INVALID} if the value is too small, or {@code LIMIT} if it is too large
     */
    public static int check(String field, long value, int min, int max) {
        if (value >= min && value <= max) {
            return (int) value;
        }
        String message = field + " is " + value + "; expected " + min + " to " + Words.number(max);
        throw (value < min ? InputException.invalid(message) : InputException.limit(message)).in(field);
    }
}
