package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.fewest.TreeSample;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * A short cut to a late cover of a symmetric problem, in the order of the {@link CoverLister}. That class counts the
 * branches before the cover, and a branch has no symmetry left. This one finds only one cover of each symmetric set,
 * and then makes and sorts all their images. In a cube, that is up to 48 times less searching. Not thread-safe.
 */
final class SymmetricLister {
    /** All the covers together may have this many placements, which take about 25 MB. */
    private static final int MAX_PLACEMENTS = 1 << 22;

    /** With fewer nodes than this for each cover, sorting the covers would cost more than the symmetry saves. */
    private static final int MIN_NODES_PER_COVER = 30;

    /** A sample of the search may cost this many nodes. */
    private static final int MAX_SAMPLE_NODES = 3_000_000;

    private final CoverProblem problem;
    private final List<Symmetry> closed;
    private final int[] first;
    private final StopCheck stop;
    private final FewestFirstSearch search;

    /** Prepares to list a problem. {@code closed} are its closed symmetries, without the identity. */
    SymmetricLister(CoverProblem problem, List<Symmetry> closed, int[] first, StopCheck stop) {
        this.problem = problem;
        this.closed = closed;
        this.first = first;
        this.stop = stop;
        search = new FewestFirstSearch(problem, new Budget(stop));
        search.start(WeightedPart.split(problem, problem.everyPlacement(), closed, stop), Long.MAX_VALUE, null);
    }

    /** Returns all the covers in order, if that is likely to be the quickest way to skip some of them. */
    static Optional<List<int[]>> toSkip(
            BigInteger skip,
            CoverProblem problem,
            Supplier<List<Symmetry>> symmetries,
            int[] first,
            int threads,
            StopCheck stop) {
        // On a thin board, the cached counts of the branches are quicker than any search.
        if (problem.thin
                || skip.doubleValue() * first.length > MAX_PLACEMENTS
                || TreeSample.cost(problem) > MAX_SAMPLE_NODES) {
            return Optional.empty();
        }
        List<Symmetry> closed = Symmetry.closed(symmetries.get());
        if (closed.isEmpty()) {
            return Optional.empty();
        }
        SymmetricLister lister = new SymmetricLister(problem, closed, first, stop);
        TreeSample sample = new TreeSample(lister.search);
        // A sample that met no cover says only that they are rare, so a search that is very long is not risked.
        double covers = Math.max(sample.covers(), sample.nodes() / 100_000);
        boolean pays = skip.doubleValue() * (closed.size() + 1) > covers
                && covers * first.length < MAX_PLACEMENTS
                && covers * MIN_NODES_PER_COVER < sample.nodes();
        return pays ? lister.all(threads) : Optional.empty();
    }

    /** Returns all the covers in order, unless they are too many or the work is stopped. */
    Optional<List<int[]>> all(int threads) {
        AtomicLong tickets = new AtomicLong();
        AtomicLong room = new AtomicLong(MAX_PLACEMENTS);
        List<List<int[]>> shares = Workers.run(threads, stop, own -> {
            List<int[]> found = new ArrayList<>();
            search.fork(new Budget(own), cover -> {
                        found.add(cover);
                        return room.addAndGet(-(closed.size() + 1L) * cover.length) >= 0;
                    })
                    .doSlices(tickets::getAndIncrement, Budget.UNLIMITED, share -> {});
            tickets.set(FewestFirstSearch.SLICES);
            return found;
        });
        if (room.get() < 0 || stop.poll()) {
            return Optional.empty();
        }
        Set<int[]> all = new TreeSet<>(this::compare);
        for (List<int[]> share : shares) {
            for (int i = 0; i < share.size() && !stop.spend(8 * (closed.size() + 1) * problem.cellCount); i++) {
                addWithImages(share.get(i), all);
            }
        }
        return stop.stopped() ? Optional.empty() : Optional.of(new ArrayList<>(all));
    }

    private void addWithImages(int[] cover, Set<int[]> all) {
        Arrays.sort(cover);
        all.add(cover);
        for (Symmetry symmetry : closed) {
            int[] image = new int[cover.length];
            Arrays.setAll(image, i -> symmetry.image(problem, cover[i]));
            Arrays.sort(image);
            all.add(image);
        }
    }

    /** The covers that begin with more of the first cover's placements come earlier. */
    private int compare(int[] one, int[] other) {
        int order = Integer.compareUnsigned(Arrays.mismatch(other, first), Arrays.mismatch(one, first));
        return order != 0 ? order : Arrays.compare(one, other);
    }
}
