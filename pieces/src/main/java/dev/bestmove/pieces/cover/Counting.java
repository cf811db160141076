package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Counts covers in the way that suits the problem. Every count is a lower bound once the check has stopped. */
public final class Counting {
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

    /** No cover has a placement that is not {@code usable}. The symmetries leave out the one that moves nothing. */
    public BigInteger covers(CoverProblem problem, BitSet usable, List<Symmetry> symmetries) {
        List<Symmetry> closed = new ArrayList<>(symmetries);
        closed.removeIf(symmetry -> !symmetry.isClosed());
        return covers(problem, usable, closed, null);
    }

    /** It may stop once it has found {@code enough}. */
    BigInteger covers(CoverProblem problem, @Nullable BigInteger enough) {
        return covers(problem, problem.everyPlacement(), List.of(), enough);
    }

    private BigInteger covers(CoverProblem problem, BitSet usable, List<Symmetry> closed, @Nullable BigInteger enough) {
        if (!problem.repeats() && WordBoard.supports(problem)) {
            return BigInteger.valueOf(inOneWord(problem, usable, closed, asLong(enough)));
        }
        Optional<Anchor> found = Anchor.of(problem, closed, stop);
        if (found.isEmpty()) {
            return whole(problem, enough);
        }
        Anchor anchor = found.get();
        BigInteger covers = BigInteger.ZERO;
        int rest = problem.cellCount - problem.kinds.get(anchor.kind()).area();
        if (!problem.repeats() && problem.cellCount > Long.SIZE && rest <= Long.SIZE) {
            List<Opening> places = anchor.places();
            for (int i = 0; i < places.size() && !stop.spend(problem.all.length); i++) {
                CoverProblem smaller = problem.after(places.get(i).start);
                BigInteger each = part(i, places.size()).covers(smaller, enough);
                covers = covers.add(each.multiply(BigInteger.valueOf(places.get(i).weight)));
            }
            return covers;
        }
        int[] weights = anchor.places().stream()
                .mapToInt(place -> place.weight)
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
        return BigInteger.valueOf(Jobs.sum(starts.size(), goal, threads, stop, progress, own -> {
            Search search = new TightestSearch(problem, tables, own);
            return job -> {
                long[] covers = {0};
                search.run(starts.get(job), cover -> ++covers[0] < goal);
                return covers[0];
            };
        }));
    }

    BigInteger byFrontiers(CoverProblem problem, @Nullable BigInteger enough) {
        if (stop.spend(problem.all.length)) {
            return BigInteger.ZERO;
        }
        try (FrontierCounter counter = new FrontierCounter(problem, FrontierTable.MAX_WORDS, stop)) {
            return counter.count(Opening.NONE.start, enough);
        }
    }

    private static long asLong(@Nullable BigInteger enough) {
        return enough == null || enough.bitLength() >= Long.SIZE ? Long.MAX_VALUE : enough.longValue();
    }

    private long inOneWord(CoverProblem problem, BitSet usable, List<Symmetry> closed, long enough) {
        // An anchor that saves nothing by symmetry only splits the work.
        Optional<Anchor> anchor = closed.isEmpty() ? Optional.empty() : Anchor.of(problem, closed, stop);
        WordBoard board = new WordBoard(problem, usable);
        if (problem.outline == CoverProblem.Outline.SOLID) {
            return inSolid(problem, closed, board, anchor.map(Anchor::places).orElse(List.of(Opening.NONE)), enough);
        }
        List<Opening> openings = new ArrayList<>();
        anchor.ifPresentOrElse(
                found -> found.places().forEach(place -> openings.addAll(place.byKeptCell(problem, closed))),
                () -> openings.add(Opening.NONE));
        return new WaveCounter(new Shelves(board), enough, stop).count(openings, threads, progress);
    }

    private long inSolid(
            CoverProblem problem, List<Symmetry> closed, WordBoard board, List<Opening> places, long enough) {
        NarrowingCounter first = new NarrowingCounter(board, stop);
        List<Opening> openings = places;
        for (int round = 0; round < 3 && openings.size() < Starts.ENOUGH; round++) {
            List<Opening> longer = new ArrayList<>();
            for (Opening opening : openings) {
                longer.addAll(first.choices(opening.start)
                        .map(choices -> opening.andOneOf(choices, problem, closed))
                        .orElse(List.of(opening)));
            }
            openings = longer;
        }
        List<Opening> jobs = openings;
        return Jobs.sum(jobs.size(), enough, threads, stop, progress, own -> {
            NarrowingCounter counter = own.equals(stop) ? first : new NarrowingCounter(board, own);
            return job -> jobs.get(job).weight * counter.count(jobs.get(job).start);
        });
    }
}
