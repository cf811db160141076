package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts covers by dynamic programming, without visiting each one. Not thread-safe.
 *
 * <p>The count for a {@link Frontier} state is the sum of the counts after each placement that fits on its first empty
 * cell. The sum is cached for every state that has more than one such placement. A count is stored as a fixed number of
 * 63-bit digits, lowest first. There are enough digits for any count that the problem can have.
 */
public final class FrontierCounter implements AutoCloseable {
    private static final int DIGIT_BITS = 63;

    private final Frontier frontier;
    private final FrontierTable table;
    private final StopCheck stop;
    private final int digits;
    /** For each depth, the covers found so far from its state. */
    private final long[] sums;

    /** For each depth, the placement being tried. */
    private final int[] laid;

    /** For each depth, the placement to try next, or -1. */
    private final int[] following;
    /** For each depth, whether its sum should be cached. */
    private final boolean[] worthKeeping;

    private long @Nullable [] enough;

    public FrontierCounter(CoverProblem problem, StopCheck stop) {
        this(problem, FrontierTable.MAX_WORDS, stop);
    }

    FrontierCounter(CoverProblem problem, int maxWords, StopCheck stop) {
        this.stop = stop;
        frontier = new Frontier(problem);
        digits = upperBound(problem).bitLength() / DIGIT_BITS + 1;
        sums = new long[(problem.cellCount + 2) * digits];
        laid = new int[problem.cellCount + 1];
        following = new int[laid.length];
        worthKeeping = new boolean[laid.length];
        table = new FrontierTable(frontier, digits, maxWords, stop);
    }

    /**
     * Returns an upper bound on every count. It assumes that all placements fit, and that each cell has as many
     * placements of each size as any cell does.
     */
    private static BigInteger upperBound(CoverProblem problem) {
        Map<Integer, Integer> choices = new TreeMap<>();
        int[] here = new int[problem.cellCount + 1];
        for (int cell = 0; cell < problem.cellCount; cell++) {
            for (int number = problem.firstAt[cell]; number < problem.firstAt[cell + 1]; number++) {
                here[problem.placements[number].size()]++;
            }
            for (int number = problem.firstAt[cell]; number < problem.firstAt[cell + 1]; number++) {
                int size = problem.placements[number].size();
                if (here[size] > 0) {
                    choices.merge(size, here[size], Math::max);
                    here[size] = 0;
                }
            }
        }
        BigInteger[] ways = new BigInteger[problem.cellCount + 1];
        BigInteger most = BigInteger.ONE;
        for (int cells = 0; cells < ways.length; cells++) {
            ways[cells] = cells == 0 ? BigInteger.ONE : BigInteger.ZERO;
            for (Map.Entry<Integer, Integer> choice : choices.entrySet()) {
                if (choice.getKey() <= cells) {
                    BigInteger after = ways[cells - choice.getKey()];
                    ways[cells] = ways[cells].add(after.multiply(BigInteger.valueOf(choice.getValue())));
                }
            }
            most = most.max(ways[cells]);
        }
        return most;
    }

    /**
     * Counts the covers that begin with a prefix, whose placements must each lie on the first empty cell. The result
     * may be only a lower bound if it is {@code enough} or more, or if the work was stopped.
     */
    public BigInteger count(int[] prefix, @Nullable BigInteger enough) {
        this.enough = enough == null || enough.bitLength() > digits * DIGIT_BITS ? null : toDigits(enough);
        for (int number : prefix) {
            frontier.lay(number);
        }
        fill();
        for (int i = prefix.length - 1; i >= 0; i--) {
            frontier.lift(prefix[i]);
        }
        BigInteger count = BigInteger.ZERO;
        for (int i = digits - 1; i >= 0; i--) {
            count = count.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(sums[prefix.length * digits + i]));
        }
        return count;
    }

    private long[] toDigits(BigInteger number) {
        long[] result = new long[digits];
        Arrays.setAll(result, i -> number.shiftRight(i * DIGIT_BITS).longValue() & Long.MAX_VALUE);
        return result;
    }

    /**
     * Computes the sum for the current depth. It uses a loop, because a browser's stack is too small to recurse through
     * 4,096 pieces.
     */
    private void fill() {
        int top = frontier.depth();
        boolean whole = true;
        int number = open();
        while (true) {
            int depth = frontier.depth();
            int sum = depth * digits;
            whole = whole && (number < 0 || !stop.spend(frontier.cost() + digits) && !hasReachedGoal(sum));
            if (whole && number >= 0) {
                laid[depth] = number;
                frontier.lay(number);
                number = open();
                continue;
            }
            if (whole && worthKeeping[depth]) {
                table.put(sums, sum);
            }
            if (depth-- == top) {
                return;
            }
            frontier.lift(laid[depth]);
            addNextDepth(sum - digits);
            number = following[depth];
            following[depth] = number < 0 ? -1 : frontier.next(number);
        }
    }

    /** Starts the sum for the current depth. Returns the first placement to try, or -1 if the sum is already known. */
    private int open() {
        int depth = frontier.depth();
        int sum = depth * digits;
        for (int i = sum; i < sum + digits; i++) {
            sums[i] = 0;
        }
        worthKeeping[depth] = false;
        int number = frontier.first();
        if (number < 0) {
            sums[sum] = frontier.isFull() ? 1 : 0;
            return -1;
        }
        following[depth] = frontier.next(number);
        boolean choice = following[depth] >= 0;
        if (choice && table.get(sums, sum)) {
            return -1;
        }
        worthKeeping[depth] = choice;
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

    @Override
    public void close() {
        table.close();
    }
}
