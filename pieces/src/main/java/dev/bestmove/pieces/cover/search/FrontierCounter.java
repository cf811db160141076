package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts covers without visiting them. For one thread.
 *
 * <p>The ways to finish from a state of the {@link Frontier} are the sum of those after each placement that fits on its
 * first empty cell. That sum is remembered wherever there is a choice. A count is a fixed number of 63-bit digits, the
 * lowest first, which is enough for any count of the problem.
 */
public final class FrontierCounter implements AutoCloseable {
    private static final int DIGIT_BITS = 63;

    private final Frontier frontier;
    private final FrontierTable table;
    private final StopCheck stop;
    private final int digits;
    /** For each depth, the covers found so far from its state. */
    private final long[] sums;

    /** For each depth, the placement being tried, and the one after it or -1. */
    private final int[] laid;

    private final int[] following;
    /** For each depth, whether its sum is to be remembered. */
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

    /** A bound on every count: as if each cell offered the most placements of each size that any does, and all fitted. */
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
     * The covers that begin with these placements, each on the first cell left empty. It is a lower bound if the check
     * has stopped, or if it is {@code enough} or more.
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

    /** Works out this depth's sum. It does not recurse, since a browser's stack has no room for 4,096 pieces. */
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

    /** Begins this depth's sum. Returns the first placement to try, or -1 if the sum is known already. */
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
