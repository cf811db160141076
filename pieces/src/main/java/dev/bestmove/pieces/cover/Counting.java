package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Counts covers in the way that suits the problem. Every count is a lower bound once the check has stopped. */
public final class Counting {
    private static final int[] NONE_LAID = {};

    private final int threads;
    private final StopCheck stop;
    private final DoubleConsumer progress;

    public Counting(Effort effort, StopCheck stop) {
        this(effort.threads(), stop, effort::report);
    }

    Counting(int threads, StopCheck stop, DoubleConsumer progress) {
        this.threads = threads;
        this.stop = stop;
        this.progress = progress;
    }

    /** The count for one of several equal parts of the work. */
    private Counting part(int index, int parts) {
        return new Counting(threads, stop, share -> progress.accept((index + share) / parts));
    }

    /** The symmetries leave out the one that moves nothing. */
    public BigInteger covers(CoverProblem problem, List<Symmetry> symmetries) {
        return covers(problem, symmetries.stream().filter(Symmetry::isClosed).toList(), null);
    }

    /** The same, except that it may stop once it has found {@code enough}. The symmetries must be closed. */
    BigInteger covers(CoverProblem problem, List<Symmetry> symmetries, @Nullable BigInteger enough) {
        Optional<Anchor> found = Anchor.of(problem, symmetries, stop);
        if (!problem.repeats() && BatchTables.supports(problem)) {
            return BigInteger.valueOf(inBatches(problem, found, enough));
        }
        if (found.isEmpty()) {
            return whole(problem, enough);
        }
        Anchor anchor = found.get();
        BigInteger covers = BigInteger.ZERO;
        int rest = problem.cellCount - problem.kinds.get(anchor.kind()).area();
        if (!problem.repeats() && problem.cellCount > Long.SIZE && rest <= Long.SIZE) {
            List<Anchor.Place> places = anchor.places();
            for (int i = 0; i < places.size() && !stop.spend(problem.all.length); i++) {
                CoverProblem smaller = problem.after(new int[] {places.get(i).number()});
                BigInteger each = part(i, places.size()).covers(smaller, List.of(), enough);
                covers = covers.add(each.multiply(BigInteger.valueOf(places.get(i).weight())));
            }
            return covers;
        }
        int[] weights = anchor.places().stream()
                .mapToInt(Anchor.Place::weight)
                .distinct()
                .toArray();
        for (int i = 0; i < weights.length && !stop.spend(problem.all.length); i++) {
            BigInteger each = part(i, weights.length).whole(anchor.confine(problem, weights[i]), enough);
            covers = covers.add(each.multiply(BigInteger.valueOf(weights[i])));
        }
        return covers;
    }

    /** Counts with no use of symmetry. */
    private BigInteger whole(CoverProblem problem, @Nullable BigInteger enough) {
        if (problem.repeats() || problem.cellCount <= Long.SIZE || problem.outline == CoverProblem.Outline.NARROW) {
            BigInteger covers = byFrontiers(problem.only(Regions.harmless(problem, stop)), enough);
            progress.accept(1);
            return covers;
        }
        TightestSearch.Tables tables = new TightestSearch.Tables(problem, stop);
        List<int[]> starts = Starts.of(new TightestSearch(problem, tables, stop), stop);
        long goal = asLong(enough);
        return BigInteger.valueOf(shared(starts, goal, own -> {
            Search search = new TightestSearch(problem, tables, own);
            return start -> {
                long[] covers = {0};
                search.run(start, cover -> ++covers[0] < goal);
                return covers[0];
            };
        }));
    }

    BigInteger byFrontiers(CoverProblem problem, @Nullable BigInteger enough) {
        if (stop.spend(problem.all.length)) {
            return BigInteger.ZERO;
        }
        try (FrontierCounter counter = new FrontierCounter(problem, FrontierTable.MOST_WORDS, stop)) {
            return counter.count(NONE_LAID, enough);
        }
    }

    private static long asLong(@Nullable BigInteger enough) {
        return enough == null || enough.bitLength() >= Long.SIZE ? Long.MAX_VALUE : enough.longValue();
    }

    /** Where a {@link BatchCounter} begins, and how many covers each that it finds stands for. */
    private static final class Opening {
        final long filled;
        final int used;
        final long[] allowed;
        final int weight;

        Opening(long filled, int used, long[] allowed, int weight) {
            this.filled = filled;
            this.used = used;
            this.allowed = allowed;
            this.weight = weight;
        }
    }

    private long inBatches(CoverProblem problem, Optional<Anchor> anchor, @Nullable BigInteger enough) {
        BatchTables tables = new BatchTables(problem);
        List<Opening> openings = new ArrayList<>();
        if (anchor.isEmpty()) {
            open(problem, tables, 0, tables.noneUsed, 1, openings);
        } else {
            for (Anchor.Place place : anchor.get().places()) {
                int slot = tables.slot(place.number());
                if (!stop.spend(problem.all.length)) {
                    open(problem, tables, tables.masks[slot], tables.noneUsed + tables.steps[slot], place.weight(), openings);
                }
            }
        }
        return shared(openings, asLong(enough), own -> {
            BatchCounter counter = new BatchCounter(tables, own);
            return opening -> opening.weight * counter.count(opening.filled, opening.used, opening.allowed);
        });
    }

    private static void open(
            CoverProblem problem, BatchTables tables, long filled, int used, int weight, List<Opening> openings) {
        openings.add(new Opening(filled, used, tables.harmless(filled), weight));
    }

    /** Shares jobs out among threads, each of which makes its own counter, and adds up their counts. */
    private <T> long shared(List<T> jobs, long enough, Function<StopCheck, ToLongFunction<T>> counters) {
        AtomicInteger taken = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        List<Long> sums = Workers.run(Math.min(threads, jobs.size()), stop, own -> {
            ToLongFunction<T> counter = counters.apply(own);
            long sum = 0;
            for (int i = taken.getAndIncrement(); i < jobs.size() && sum < enough; i = taken.getAndIncrement()) {
                sum += counter.applyAsLong(jobs.get(i));
                if (own.stopped()) {
                    stop.halt();
                    break;
                }
                progress.accept(done.incrementAndGet() / (double) jobs.size());
            }
            return sum;
        });
        return sums.stream().mapToLong(Long::longValue).sum();
    }
}
