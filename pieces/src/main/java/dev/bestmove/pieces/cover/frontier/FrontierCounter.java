package dev.bestmove.pieces.cover.frontier;

import dev.bestmove.core.internal.Workers;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.SharedCount;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts covers by dynamic programming, without visiting each one. It keeps its cache from one count to the next, so a
 * count that ran out of budget loses almost no work if it is started again. Not thread-safe.
 *
 * <p>To use several threads, it splits a count into prefixes, and gives each thread a {@link FrontierSum} of its own.
 * They share the cache, except in a browser, where each worker has to fill its own.
 */
public final class FrontierCounter implements AutoCloseable {
    private static final int PREFIXES_PER_THREAD = 16;
    private static final int MAX_PREFIX_LENGTH = 12;

    /** If a count has found this many covers for each node of work, its branches share nearly all their states. */
    private static final BigInteger COVERS_PER_NODE_WHEN_SHARING = BigInteger.valueOf(1000);

    private final CoverProblem problem;
    private final int[] weights;
    private final int digits;
    private final Budget budget;
    private final FrontierTable table;
    private final FrontierSum own;
    private BigInteger covers = BigInteger.ZERO;

    /** Creates a counter. A cover counts as the product of its placements' weights, of which only one may exceed 1. */
    public FrontierCounter(CoverProblem problem, int[] weights, Budget budget) {
        this(problem, weights, FrontierTable.MAX_WORDS, budget);
    }

    /** Creates a counter in which every cover counts once. */
    public FrontierCounter(CoverProblem problem, Budget budget) {
        this(problem, ones(problem), budget);
    }

    FrontierCounter(CoverProblem problem, int[] weights, int maxWords, Budget budget) {
        this.problem = problem;
        this.weights = weights;
        this.budget = budget;
        int heaviest = 1;
        for (int weight : weights) {
            heaviest = Math.max(heaviest, weight);
        }
        digits = FrontierSum.digitsFor(upperBound(problem).multiply(BigInteger.valueOf(heaviest)));
        Frontier frontier = new Frontier(problem);
        table = new FrontierTable(frontier.width, digits, maxWords, false);
        own = new FrontierSum(frontier, weights, digits, table, budget, 0);
    }

    /** Returns a weight of 1 for each placement. */
    public static int[] ones(CoverProblem problem) {
        int[] ones = new int[problem.placements.length];
        Arrays.fill(ones, 1);
        return ones;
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

    /** Returns the result of the last count, which is a lower bound if that count did not end. */
    public BigInteger covers() {
        return covers;
    }

    /**
     * Counts the covers that begin with a prefix, whose placements must each lie on the first empty cell. It may end
     * early once it has found {@code enough}. Returns false if it used up its nodes, or was stopped.
     */
    public boolean count(int[] prefix, @Nullable BigInteger enough, double nodes) {
        budget.allow(nodes);
        covers = own.count(prefix, enough);
        return own.ended();
    }

    /** Counts as {@link #count(int[], BigInteger, double)} does, but divides the nodes among several threads. */
    public boolean count(
            int[] prefix, @Nullable BigInteger enough, double nodes, int threads, DoubleConsumer progress) {
        table.share();
        List<int[]> prefixes = split(prefix, PREFIXES_PER_THREAD * threads);
        Workers.Part<SharedCount> part = (share, tickets, stop) -> {
            long job = tickets.getAsLong();
            Budget allowed = new Budget(stop).allow(nodes / threads);
            FrontierSum sum = new FrontierSum(new Frontier(problem), weights, digits, table, allowed, job);
            for (; job < prefixes.size() && share.isFinished(); job = tickets.getAsLong()) {
                BigInteger wanted = enough == null ? null : enough.subtract(share.covers());
                if (wanted != null && wanted.signum() <= 0) {
                    break;
                }
                share.add(sum.count(prefixes.get((int) job), wanted), sum.ended());
                progress.accept(job / (double) prefixes.size());
            }
        };
        boolean sharing =
                covers.compareTo(COVERS_PER_NODE_WHEN_SHARING.multiply(BigInteger.valueOf(budget.spent()))) > 0;
        SharedCount total = sharing ? withSharedMemory(threads, part) : SharedCount.of(threads, budget.stop, part);
        covers = total.isFinished() ? total.covers() : covers.max(total.covers());
        return total.isFinished();
    }

    /** Uses only threads that share the cache. Web Workers would each have to compute nearly every state. */
    private SharedCount withSharedMemory(int threads, Workers.Part<SharedCount> part) {
        AtomicLong next = new AtomicLong();
        List<SharedCount> shares = Workers.run(threads, budget.stop, stop -> {
            SharedCount share = new SharedCount();
            part.count(share, next::getAndIncrement, stop);
            return share;
        });
        return SharedCount.sum(shares, budget.stop);
    }

    /** Returns longer prefixes that together lead to every cover of a prefix. */
    private List<int[]> split(int[] prefix, int wanted) {
        List<int[]> prefixes = List.of(prefix);
        for (int more = 0; more < MAX_PREFIX_LENGTH && prefixes.size() < wanted; more++) {
            List<int[]> longer = new ArrayList<>();
            prefixes.forEach(each -> own.frontier.extend(each, longer));
            prefixes = longer;
        }
        return prefixes;
    }

    @Override
    public void close() {
        table.close();
    }
}
