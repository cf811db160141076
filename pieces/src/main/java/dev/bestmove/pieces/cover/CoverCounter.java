package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.bitboard.Bitboard;
import dev.bestmove.pieces.cover.bitboard.FewestFirstCounter;
import dev.bestmove.pieces.cover.bitboard.LayerCounter;
import dev.bestmove.pieces.cover.bitboard.PlacementIndex;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.DeadRegions;
import dev.bestmove.pieces.cover.problem.ParallelCount;
import dev.bestmove.pieces.cover.search.FewestFirstSearch;
import dev.bestmove.pieces.cover.search.FrontierCounter;
import dev.bestmove.pieces.cover.search.Prefixes;
import dev.bestmove.pieces.cover.search.Search;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.SymmetryBreaker;
import dev.bestmove.pieces.cover.symmetry.WeightedPrefix;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the covers of a problem, by the method that {@link SolverChoice} picks. If the {@link StopCheck} stops the
 * work, the count is a lower bound.
 */
public final class CoverCounter {
    private final int threads;
    private final StopCheck stop;
    private final DoubleConsumer progress;

    public CoverCounter(Effort effort, StopCheck stop) {
        this(effort.threads(), stop, effort::report);
    }

    CoverCounter(int threads, StopCheck stop, DoubleConsumer progress) {
        this.threads = threads;
        this.stop = stop;
        this.progress = progress;
    }

    /** Returns a counter for one of several equal parts of the work, which scales its progress reports to match. */
    private CoverCounter part(int index, int parts) {
        return new CoverCounter(threads, stop, share -> progress.accept((index + share) / parts));
    }

    /**
     * Counts all the covers.
     *
     * @param usable the placements that are worth trying. No cover may need any other
     * @param symmetries the symmetries of the problem, without the identity
     */
    public BigInteger covers(CoverProblem problem, BitSet usable, List<Symmetry> symmetries) {
        List<Symmetry> closed = new ArrayList<>(symmetries);
        closed.removeIf(symmetry -> !symmetry.isClosed());
        return covers(problem, usable, closed, null);
    }

    /** Counts without using symmetry. It may stop early once it has found {@code enough} covers. */
    BigInteger covers(CoverProblem problem, @Nullable BigInteger enough) {
        return covers(problem, problem.everyPlacement(), List.of(), enough);
    }

    private BigInteger covers(CoverProblem problem, BitSet usable, List<Symmetry> closed, @Nullable BigInteger enough) {
        SolverChoice.Counting method = SolverChoice.forCounting(problem);
        Optional<SymmetryBreaker> breaker = SolverChoice.seeksBreaker(method, closed)
                ? SymmetryBreaker.of(problem, closed, stop)
                : Optional.empty();
        return switch (method) {
            case BITBOARD_LAYERS ->
                BigInteger.valueOf(byLayers(problem, closed, new Bitboard(problem, usable), breaker, asLong(enough)));
            case BITBOARD_FEWEST_FIRST ->
                BigInteger.valueOf(
                        byFewestFirst(problem, closed, new Bitboard(problem, usable), breaker, asLong(enough)));
            case FRONTIER, FEWEST_FIRST -> {
                if (breaker.isEmpty()) {
                    yield withoutSymmetry(method, problem, enough);
                }
                yield SolverChoice.laysBreakerFirst(problem, breaker.get())
                        ? afterEachPlace(problem, breaker.get(), enough)
                        : byWeight(method, problem, breaker.get(), enough);
            }
        };
    }

    /** Lays the breaker piece in each of its places, and counts the rest of the board as a new problem. */
    private BigInteger afterEachPlace(CoverProblem problem, SymmetryBreaker breaker, @Nullable BigInteger enough) {
        BigInteger covers = BigInteger.ZERO;
        List<WeightedPrefix> places = breaker.places();
        for (int i = 0; i < places.size() && !stop.spend(problem.placements.length); i++) {
            CoverProblem smaller = problem.after(places.get(i).prefix);
            BigInteger each = part(i, places.size()).covers(smaller, enough);
            covers = covers.add(each.multiply(BigInteger.valueOf(places.get(i).weight)));
        }
        return covers;
    }

    /** Runs one count for each weight, with the breaker piece confined to its places of that weight. */
    private BigInteger byWeight(
            SolverChoice.Counting method, CoverProblem problem, SymmetryBreaker breaker, @Nullable BigInteger enough) {
        BigInteger covers = BigInteger.ZERO;
        int[] weights = breaker.places().stream()
                .mapToInt(place -> place.weight)
                .distinct()
                .toArray();
        for (int i = 0; i < weights.length && !stop.spend(problem.placements.length); i++) {
            BigInteger each =
                    part(i, weights.length).withoutSymmetry(method, breaker.confine(problem, weights[i]), enough);
            covers = covers.add(each.multiply(BigInteger.valueOf(weights[i])));
        }
        return covers;
    }

    /** Counts by one of the two methods that work on a board of any size. */
    private BigInteger withoutSymmetry(
            SolverChoice.Counting method, CoverProblem problem, @Nullable BigInteger enough) {
        if (method == SolverChoice.Counting.FRONTIER) {
            BigInteger covers = byFrontiers(problem.only(DeadRegions.withoutDeadRegion(problem, stop)), enough);
            progress.accept(1);
            return covers;
        }
        FewestFirstSearch.Tables tables = new FewestFirstSearch.Tables(problem, stop);
        List<int[]> prefixes = Prefixes.of(new FewestFirstSearch(problem, tables, stop), stop);
        long goal = asLong(enough);
        return BigInteger.valueOf(ParallelCount.sum(prefixes.size(), goal, threads, stop, progress, own -> {
            Search search = new FewestFirstSearch(problem, tables, own);
            return job -> {
                long[] covers = {0};
                search.run(prefixes.get(job), cover -> ++covers[0] < goal);
                return covers[0];
            };
        }));
    }

    BigInteger byFrontiers(CoverProblem problem, @Nullable BigInteger enough) {
        if (stop.spend(problem.placements.length)) {
            return BigInteger.ZERO;
        }
        try (FrontierCounter counter = new FrontierCounter(problem, stop)) {
            return counter.count(WeightedPrefix.NONE.prefix, enough);
        }
    }

    private static long asLong(@Nullable BigInteger enough) {
        return enough == null || enough.bitLength() >= Long.SIZE ? Long.MAX_VALUE : enough.longValue();
    }

    private long byLayers(
            CoverProblem problem,
            List<Symmetry> closed,
            Bitboard board,
            Optional<SymmetryBreaker> breaker,
            long enough) {
        List<WeightedPrefix> prefixes = new ArrayList<>();
        breaker.ifPresentOrElse(
                found -> found.places().forEach(place -> prefixes.addAll(place.extendAtFixedCell(problem, closed))),
                () -> prefixes.add(WeightedPrefix.NONE));
        return new LayerCounter(new PlacementIndex(board), enough, stop).count(prefixes, threads, progress);
    }

    private long byFewestFirst(
            CoverProblem problem,
            List<Symmetry> closed,
            Bitboard board,
            Optional<SymmetryBreaker> breaker,
            long enough) {
        FewestFirstCounter first = new FewestFirstCounter(board, stop);
        List<WeightedPrefix> prefixes = breaker.map(SymmetryBreaker::places).orElse(List.of(WeightedPrefix.NONE));
        for (int round = 0; round < 3 && prefixes.size() < Prefixes.TARGET_COUNT; round++) {
            List<WeightedPrefix> longer = new ArrayList<>();
            for (WeightedPrefix weighted : prefixes) {
                longer.addAll(first.choices(weighted.prefix)
                        .map(choices -> weighted.andOneOf(choices, problem, closed))
                        .orElse(List.of(weighted)));
            }
            prefixes = longer;
        }
        List<WeightedPrefix> jobs = prefixes;
        return ParallelCount.sum(jobs.size(), enough, threads, stop, progress, own -> {
            FewestFirstCounter counter = own.equals(stop) ? first : new FewestFirstCounter(board, own);
            return job -> jobs.get(job).weight * counter.count(jobs.get(job).prefix);
        });
    }
}
