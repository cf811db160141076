package dev.bestmove.core.internal;

import dev.bestmove.core.InputException;

/** Range checks on named numbers. */
public final class Bounds {
    private Bounds() {}

    /** Returns the value. One below {@code least} is invalid; one above {@code most} is past a limit. */
    public static int check(String field, long value, int least, int most) {
        if (value >= least && value <= most) {
            return (int) value;
        }
        String message = field + " is " + value + "; expected " + least + " to " + Words.number(most);
        throw (value < least ? InputException.invalid(message) : InputException.limit(message)).in(field);
    }
}
