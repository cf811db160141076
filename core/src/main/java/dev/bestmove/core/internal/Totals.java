package dev.bestmove.core.internal;

import java.util.function.LongUnaryOperator;

/** What one worker has counted, as whole numbers, so that it can pass between workers that share no memory. */
public interface Totals {
    /** Hands each number to the operator, always in the same order, and keeps what comes back in its place. */
    void exchange(LongUnaryOperator each);

    static void exchange(long[] numbers, LongUnaryOperator each) {
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = each.applyAsLong(numbers[i]);
        }
    }
}
