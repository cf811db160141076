package dev.bestmove.core.internal;

import dev.bestmove.core.InputException;

/** Range checks on named numbers. */
public final class Bounds {
    private Bounds() {}

    /** Returns the value. One below {@code min} is invalid; one above {@code max} is past a limit. */
    public static int check(String field, long value, int min, int max) {
        if (value >= min && value <= max) {
            return (int) value;
        }
        String message = field + " is " + value + "; expected " + min + " to " + Words.number(max);
        throw (value < min ? InputException.invalid(message) : InputException.limit(message)).in(field);
    }
}
