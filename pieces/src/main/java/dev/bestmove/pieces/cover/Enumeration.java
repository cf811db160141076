package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** Lists covers in a fixed order, from any place in it, by the search that suits the problem. */
public final class Enumeration {
    /** So few covers are quicker to pass one by one than to count. */
    private static final BigInteger FEW = BigInteger.valueOf(32);

    /** The nodes in the first trial of two searches: some tenths of a second. */
    private static final long FIRST_TRIAL = 1 << 24;

    private final CoverProblem problem;
    private final Effort effort;
    private final StopCheck stop;

    public Enumeration(CoverProblem problem, Effort effort, StopCheck stop) {
        this.stop = stop;
        this.problem = problem;
        this.effort = effort;
    }

    /** Visits the covers after the first {@code skip}, until the visitor returns false or the check stops it. */
    public void list(BigInteger skip, Predicate<int[]> visitor) {
        try (Search search = choose()) {
            Deque<int[]> starts = new ArrayDeque<>(Starts.of(search, stop));
            long[] toPass = {skip.compareTo(FEW) <= 0 ? skip.longValue() : jump(search, starts, skip)};
            Predicate<int[]> passing = cover -> toPass[0]-- > 0 || visitor.test(cover);
            for (int all = starts.size(); !starts.isEmpty() && search.run(starts.pop(), passing); ) {
                effort.report(1 - starts.size() / (double) all);
            }
        }
    }

    private Search choose() {
        if (ScanSearch.supports(problem)) {
            // A scan makes no check for dead regions as it goes, so it leaves out placements that cut one off.
            return problem.repeats()
                    ? new FrontierSearch(problem, stop)
                    : new ScanSearch(problem, Regions.harmless(problem, stop), stop);
        }
        boolean small = problem.cellCount <= Long.SIZE;
        boolean inOrder = problem.isExact()
                ? small && problem.outline == CoverProblem.Outline.SOLID
                : small || problem.outline == CoverProblem.Outline.NARROW;
        if (inOrder) {
            return new FrontierSearch(problem, stop);
        }
        Search tightest = new TightestSearch(problem, new TightestSearch.Tables(problem, stop), stop);
        if (!problem.repeats() || stop.stopped()) {
            return tightest;
        }
        Search frontiers = new FrontierSearch(problem, stop);
        return problem.isExact() ? quicker(tightest, frontiers) : quicker(frontiers, tightest);
    }

    /** With many twins on a wide board either search may be lost where the other is quick, so they take turns. */
    private Search quicker(Search favoured, Search other) {
        List<int[]> starts = Starts.of(favoured, stop);
        Search winner = null;
        try {
            for (long nodes = FIRST_TRIAL; winner == null; nodes *= 2) {
                winner = favoured.settlesWithin(nodes, starts)
                        ? favoured
                        : other.settlesWithin(nodes, starts) ? other : null;
            }
            return winner;
        } finally {
            for (Search search : List.of(favoured, other)) {
                if (!search.equals(winner)) {
                    search.close();
                }
            }
        }
    }

    /** Drops starts that hold nearly {@code skip} covers, by counting them. Returns the few that are still to pass. */
    private long jump(Search search, Deque<int[]> starts, BigInteger skip) {
        if (search instanceof FrontierSearch && !stop.stopped()) {
            // Its starts fill the cells in order, so all the counts can share one table.
            try (FrontierCounter counter = new FrontierCounter(problem, FrontierTable.MAX_WORDS, stop)) {
                return jump(search, starts, skip, counter::count);
            }
        }
        Counting counting = new Counting(1, stop, share -> {});
        return jump(search, starts, skip, (start, enough) -> counting.covers(problem.after(start), enough));
    }

    private long jump(
            Search search, Deque<int[]> starts, BigInteger skip, BiFunction<int[], BigInteger, BigInteger> counter) {
        BigInteger left = skip;
        while (left.compareTo(FEW) > 0 && !starts.isEmpty() && !stop.spend(problem.all.length)) {
            int[] start = starts.pop();
            BigInteger covers = counter.apply(start, left.add(BigInteger.ONE));
            if (covers.compareTo(left) <= 0) {
                left = left.subtract(covers);
            } else {
                List<int[]> longer = Starts.after(search, start, false);
                for (int i = longer.size() - 1; i >= 0; i--) {
                    starts.push(longer.get(i));
                }
            }
        }
        return left.min(FEW).longValue();
    }
}
