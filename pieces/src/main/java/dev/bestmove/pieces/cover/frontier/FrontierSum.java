package dev.bestmove.pieces.cover.frontier;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.cover.problem.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One thread of a {@link FrontierCounter}. Not thread-safe.
 *
 * <p>The count for a {@link Frontier} state is the sum of the counts after each placement that fits on its first empty
 * cell. The sum is cached for every state that has more than one such placement. A count is stored as a fixed number of
 * 63-bit digits, lowest first. There are enough digits for any count that the problem can have.
 *
 * <p>Two threads that tried the placements in the same order would soon be computing the same states at the same time.
 * So every thread but the first starts each sum at a random placement, and wraps around.
 */
final class FrontierSum {
    private static final int DIGIT_BITS = 63;

    final Frontier frontier;

    private final int[] weights;
    private final int digits;
    private final FrontierTable table;
    private final Budget budget;
    private final @Nullable SeededRandom random;

    /** For each depth, the covers found so far from its state. */
    private final long[] sums;

    /** For each depth, the placement being tried. */
    private final int[] laid;

    /** For each depth, the placement to try next, or -1. */
    private final int[] following;

    /** For each depth, the first placement that fits, and the first that was tried. */
    private final int[] first;

    private final int[] begun;

    /** For each depth, whether its sum should be cached. */
    private final boolean[] worthKeeping;

    private long @Nullable [] enough;
    private boolean ended;

    FrontierSum(Frontier frontier, int[] weights, int digits, FrontierTable table, Budget budget, long thread) {
        this.frontier = frontier;
        this.weights = weights;
        this.digits = digits;
        this.table = table;
        this.budget = budget;
        random = thread == 0 ? null : new SeededRandom(thread);
        laid = new int[frontier.states.length / frontier.width];
        following = new int[laid.length];
        first = new int[laid.length];
        begun = new int[laid.length];
        worthKeeping = new boolean[laid.length];
        sums = new long[(laid.length + 1) * digits];
    }

    /** Returns the number of digits that a count needs, if it is at most {@code bound}. */
    static int digitsFor(BigInteger bound) {
        return bound.bitLength() / DIGIT_BITS + 1;
    }

    /** Returns whether the last count was completed or found enough covers, and was not cut off by the budget. */
    boolean ended() {
        return ended;
    }

    BigInteger count(int[] prefix, @Nullable BigInteger enough) {
        this.enough = enough == null || enough.bitLength() > digits * DIGIT_BITS ? null : toDigits(enough);
        frontier.layAll(prefix);
        boolean whole = fill();
        frontier.liftAll(prefix);
        BigInteger count = BigInteger.ZERO;
        for (int i = digits - 1; i >= 0; i--) {
            count = count.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(sums[prefix.length * digits + i]));
        }
        for (int number : prefix) {
            count = weights[number] == 1 ? count : count.multiply(BigInteger.valueOf(weights[number]));
        }
        ended = whole || enough != null && count.compareTo(enough) >= 0;
        return count;
    }

    private long[] toDigits(BigInteger number) {
        long[] result = new long[digits];
        Arrays.setAll(result, i -> number.shiftRight(i * DIGIT_BITS).longValue() & Long.MAX_VALUE);
        return result;
    }

    /**
     * Computes the sum for the current depth, and returns whether it is complete. It uses a loop, because a browser's
     * stack is too small to recurse through 4,096 pieces.
     */
    private boolean fill() {
        int top = frontier.depth();
        boolean whole = true;
        int number = open();
        while (true) {
            int depth = frontier.depth();
            int sum = depth * digits;
            whole = whole && (number < 0 || !budget.spend(frontier.cost() + digits) && !hasReachedGoal(sum));
            if (whole && number >= 0) {
                laid[depth] = number;
                frontier.lay(number);
                number = open();
                continue;
            }
            if (whole && worthKeeping[depth]) {
                table.put(frontier, sums, sum);
            }
            if (depth-- == top) {
                return whole;
            }
            frontier.lift(laid[depth]);
            for (int times = weights[laid[depth]]; times > 0; times--) {
                addNextDepth(sum - digits);
            }
            number = following[depth];
            following[depth] = number < 0 ? -1 : after(number, depth);
        }
    }

    /** Returns the placement to try after another, or -1 if that was the last. */
    private int after(int number, int depth) {
        int next = frontier.next(number);
        next = next < 0 ? first[depth] : next;
        return next == begun[depth] ? -1 : next;
    }

    /** Starts the sum for the current depth. Returns the first placement to try, or -1 if the sum is already known. */
    private int open() {
        int depth = frontier.depth();
        int sum = depth * digits;
        int number = frontier.first();
        following[depth] = number < 0 ? -1 : frontier.next(number);
        worthKeeping[depth] = following[depth] >= 0;
        if (worthKeeping[depth]) {
            if (table.get(frontier, sums, sum)) {
                worthKeeping[depth] = false;
                return -1;
            }
            first[depth] = number;
            begun[depth] = number;
            SeededRandom order = random;
            if (order != null) {
                number = frontier.any(number, (int) (order.nextLong() >>> Integer.SIZE + 1));
                begun[depth] = number;
                following[depth] = after(number, depth);
            }
        }
        for (int i = sum; i < sum + digits; i++) {
            sums[i] = 0;
        }
        sums[sum] = number < 0 && frontier.isFull() ? 1 : 0;
        return number;
    }

    private void addNextDepth(int sum) {
        long carry = 0;
        for (int i = sum; i < sum + digits; i++) {
            long digit = sums[i] + sums[i + digits] + carry;
            sums[i] = digit & Long.MAX_VALUE;
            carry = digit >>> DIGIT_BITS;
        }
        assert carry == 0 : "a count has passed its bound";
    }

    private boolean hasReachedGoal(int sum) {
        long[] goal = enough;
        if (goal == null) {
            return false;
        }
        int i = digits - 1;
        while (i > 0 && sums[sum + i] == goal[i]) {
            i--;
        }
        return sums[sum + i] >= goal[i];
    }
}
