package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.DeadRegions;
import dev.bestmove.pieces.cover.search.FewestFirstSearch;
import dev.bestmove.pieces.cover.search.FrontierCounter;
import dev.bestmove.pieces.cover.search.FrontierSearch;
import dev.bestmove.pieces.cover.search.Prefixes;
import dev.bestmove.pieces.cover.search.ScanSearch;
import dev.bestmove.pieces.cover.search.Search;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Lists the covers of a problem in a fixed order, with the search that {@link SolverChoice} picks. It can start at any
 * position in that order.
 */
public final class CoverLister {
    /** Up to this many covers are quicker to skip by visiting them than by counting them. */
    private static final BigInteger MAX_SKIPPED_BY_VISITING = BigInteger.valueOf(32);

    /** Each search's budget in the first round of a race. It lasts a few tenths of a second. */
    private static final long FIRST_RACE_NODES = 1 << 24;

    private final CoverProblem problem;
    private final Effort effort;
    private final StopCheck stop;

    public CoverLister(CoverProblem problem, Effort effort, StopCheck stop) {
        this.stop = stop;
        this.problem = problem;
        this.effort = effort;
    }

    /**
     * Skips the first {@code skip} covers and visits the rest, until the visitor returns false or the work is stopped.
     * A cover is an array of placement numbers.
     */
    public void list(BigInteger skip, Predicate<int[]> visitor) {
        try (Search search = newSearch(SolverChoice.forListing(problem))) {
            Deque<int[]> prefixes = new ArrayDeque<>(Prefixes.of(search, stop));
            long[] toPass = {
                skip.compareTo(MAX_SKIPPED_BY_VISITING) <= 0 ? skip.longValue() : jump(search, prefixes, skip)
            };
            Predicate<int[]> passing = cover -> toPass[0]-- > 0 || visitor.test(cover);
            for (int all = prefixes.size(); !prefixes.isEmpty() && search.run(prefixes.pop(), passing); ) {
                effort.report(1 - prefixes.size() / (double) all);
            }
        }
    }

    private Search newSearch(SolverChoice.Listing method) {
        return switch (method) {
            // A scan does not check for dead regions as it goes, so it gets only the placements that leave none.
            case SCAN -> new ScanSearch(problem, DeadRegions.withoutDeadRegion(problem, stop), stop);
            case FRONTIER -> new FrontierSearch(problem, stop);
            case FEWEST_FIRST -> newFewestFirst();
            case RACE_FAVOURING_FEWEST_FIRST -> race(true);
            case RACE_FAVOURING_FRONTIER -> race(false);
        };
    }

    private Search newFewestFirst() {
        return new FewestFirstSearch(problem, new FewestFirstSearch.Tables(problem, stop), stop);
    }

    private Search race(boolean favourFewestFirst) {
        Search fewestFirst = newFewestFirst();
        if (stop.stopped()) {
            return fewestFirst;
        }
        Search frontier = new FrontierSearch(problem, stop);
        return favourFewestFirst ? quicker(fewestFirst, frontier) : quicker(frontier, fewestFirst);
    }

    /**
     * Runs two searches in turn, doubling their budget each round. Returns the first that finds a cover or proves that
     * there is none, and closes the other.
     */
    private Search quicker(Search favoured, Search other) {
        List<int[]> prefixes = Prefixes.of(favoured, stop);
        Search winner = null;
        try {
            for (long nodes = FIRST_RACE_NODES; winner == null; nodes *= 2) {
                winner = favoured.decidesWithin(nodes, prefixes)
                        ? favoured
                        : other.decidesWithin(nodes, prefixes) ? other : null;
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

    /**
     * Skips nearly {@code skip} covers, by counting the covers of whole prefixes and dropping those prefixes. Returns
     * how many covers the search must still skip one by one.
     */
    private long jump(Search search, Deque<int[]> prefixes, BigInteger skip) {
        if (SolverChoice.skipsWithOneCounter(search) && !stop.stopped()) {
            try (FrontierCounter counter = new FrontierCounter(problem, stop)) {
                return jump(search, prefixes, skip, counter::count);
            }
        }
        CoverCounter counting = new CoverCounter(1, stop, share -> {});
        return jump(search, prefixes, skip, (prefix, enough) -> counting.covers(problem.after(prefix), enough));
    }

    private long jump(
            Search search, Deque<int[]> prefixes, BigInteger skip, BiFunction<int[], BigInteger, BigInteger> counter) {
        BigInteger left = skip;
        while (left.compareTo(MAX_SKIPPED_BY_VISITING) > 0
                && !prefixes.isEmpty()
                && !stop.spend(problem.placements.length)) {
            int[] prefix = prefixes.pop();
            BigInteger covers = counter.apply(prefix, left.add(BigInteger.ONE));
            if (covers.compareTo(left) <= 0) {
                left = left.subtract(covers);
            } else {
                List<int[]> longer = Prefixes.after(search, prefix, false);
                for (int i = longer.size() - 1; i >= 0; i--) {
                    prefixes.push(longer.get(i));
                }
            }
        }
        return left.min(MAX_SKIPPED_BY_VISITING).longValue();
    }
}
