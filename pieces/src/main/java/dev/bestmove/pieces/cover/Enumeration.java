package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs the search that suits a puzzle: it cuts the work into starts, and shares them among threads to count. */
public final class Enumeration {
    private static final int ENOUGH_STARTS = 64;
    private static final int LARGEST_POCKET = 32;

    private final CoverProblem problem;
    private final Effort effort;
    private final StopCheck stop;
    private final boolean scan;
    private final BitSet usable = new BitSet();

    public Enumeration(CoverProblem problem, Effort effort, StopCheck stop) {
        this.stop = stop;
        this.problem = problem;
        this.effort = effort;
        scan = ScanSearch.supports(problem);
        usable.set(0, problem.all.size());
        if (scan) {
            dropPocketMakers();
        }
    }

    /** A scan makes no check for dead regions as it goes, so drop the placements that cut one off by themselves. */
    private void dropPocketMakers() {
        Regions regions = new Regions(problem);
        boolean[] filled = new boolean[problem.cellCount];
        for (int number = 0; number < problem.all.size() && !stop.spend(LARGEST_POCKET); number++) {
            int[] cells = problem.all.get(number).cells;
            for (int cell : cells) {
                filled[cell] = true;
            }
            usable.set(number, !regions.deadBeside(cells, filled, LARGEST_POCKET));
            Arrays.fill(filled, false);
        }
    }

    /** Visits solutions until the visitor returns false. Returns false if the check stopped it first. */
    public boolean list(Predicate<int[]> visitor) {
        Search search = searches().apply(stop, visitor);
        List<int[]> starts = split(List.of(new int[0]));
        for (int i = 0; i < starts.size() && search.run(starts.get(i)); i++) {
            effort.report((i + 1.0) / starts.size());
        }
        return !stop.stopped();
    }

    /** Both counts are lower bounds unless it is {@code complete}. */
    public record Count(long covers, long distinct, boolean complete) {}

    /** The symmetries permute the cells. They are {@code closed} if the image of every cover is a cover too. */
    public Count count(List<int[]> symmetries, boolean closed) {
        Symmetry symmetry = new Symmetry(problem, usable, symmetries, closed);
        IntStream.of(usable.stream()
                        .filter(number -> symmetry.isAnchor(number) && !stop.spend(64) && symmetry.isRedundant(number))
                        .toArray())
                .forEach(usable::clear);
        // A scan of a small board gains from an awkward piece laid first; on a long one that repeats too much.
        List<int[]> starts = split(
                scan && problem.cellCount <= 64 && symmetry.hasAnchor()
                        ? usable.stream()
                                .filter(symmetry::isAnchor)
                                .mapToObj(number -> new int[] {number})
                                .toList()
                        : List.of(new int[0]));
        BiFunction<StopCheck, Predicate<int[]>, Search> searches = searches();
        AtomicInteger taken = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        List<Symmetry.Tally> tallies = Workers.run(Math.min(effort.threads(), starts.size()), stop, own -> {
            Symmetry.Tally tally = symmetry.new Tally();
            Search search = searches.apply(own, tally::add);
            for (int i = taken.getAndIncrement();
                    i < starts.size() && search.run(starts.get(i));
                    i = taken.getAndIncrement()) {
                effort.report(done.incrementAndGet() / (double) starts.size());
            }
            return tally;
        });
        return new Count(
                tallies.stream().mapToLong(tally -> tally.tilings).sum(),
                tallies.stream().mapToLong(tally -> tally.distinct).sum(),
                !stop.stopped() && done.get() == starts.size());
    }

    private BiFunction<StopCheck, Predicate<int[]>, Search> searches() {
        if (scan) {
            ScanSearch.Tables tables = new ScanSearch.Tables(problem, usable);
            return (own, visitor) -> new ScanSearch(problem, tables, own, visitor);
        }
        TightestSearch.Tables tables = new TightestSearch.Tables(problem, usable, stop);
        return (own, visitor) -> new TightestSearch(problem, tables, own, visitor);
    }

    /** Lengthens the starts, a piece at a time, until there are enough to share out and to measure progress by. */
    private List<int[]> split(List<int[]> starts) {
        int deepest = Math.min(6, problem.pieceCount);
        while (!starts.isEmpty() && starts.size() < ENOUGH_STARTS && starts.get(0).length < deepest) {
            List<int[]> longer = new ArrayList<>();
            for (int i = 0; i < starts.size() && !stop.spend(256); i++) {
                lengthen(starts.get(i), longer);
            }
            starts = longer;
        }
        return starts;
    }

    private void lengthen(int[] start, List<int[]> longer) {
        BitSet filled = new BitSet();
        int[] unlaid = problem.counts();
        for (int number : start) {
            unlaid[problem.all.get(number).kind]--;
            for (int cell : problem.all.get(number).cells) {
                filled.set(cell);
            }
        }
        int first = filled.nextClearBit(0);
        for (int number = problem.firstAt[first]; number < problem.firstAt[first + 1]; number++) {
            boolean fits = usable.get(number) && unlaid[problem.all.get(number).kind] > 0;
            for (int cell : problem.all.get(number).cells) {
                fits = fits && !filled.get(cell);
            }
            if (fits) {
                int[] next = Arrays.copyOf(start, start.length + 1);
                next[start.length] = number;
                longer.add(next);
            }
        }
    }
}
