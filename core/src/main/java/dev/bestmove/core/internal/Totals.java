package dev.bestmove.core.internal;

import java.math.BigInteger;
import java.util.function.LongUnaryOperator;

/**
 * One worker's results, stored as {@code long} counters. In a browser the workers share no memory, so their results are
 * sent as lists of numbers. The sender writes such a list with {@link #exchange(LongUnaryOperator)}, and the receiver
 * reads it with that method too.
 */
public interface Totals {
    /**
     * Replaces each counter with the operator's result for it. The counters must always be visited in the same order.
     */
    void exchange(LongUnaryOperator each);

    /** Replaces each element of an array of counters with the operator's result for it, in order. */
    static void exchange(long[] numbers, LongUnaryOperator each) {
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = each.applyAsLong(numbers[i]);
        }
    }

    /** Exchanges a counter of any size that is not negative: first its length, and then 32 bits at a time. */
    static BigInteger exchange(BigInteger number, LongUnaryOperator each) {
        BigInteger result = BigInteger.ZERO;
        for (int i = (int) each.applyAsLong(number.bitLength() / Integer.SIZE); i >= 0; i--) {
            long digit = number.shiftRight(i * Integer.SIZE).longValue() & 0xFFFF_FFFFL;
            result = result.shiftLeft(Integer.SIZE).add(BigInteger.valueOf(each.applyAsLong(digit)));
        }
        return result;
    }
}
