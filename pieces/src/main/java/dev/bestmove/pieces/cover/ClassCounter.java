package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Counts the distinct covers by visiting them, and also those that pass a test. A <i>class</i> is a set of covers that
 * are images of each other. Each visited cover adds its weight, divided by the size of its class, so each class adds 1.
 * Not thread-safe.
 */
public final class ClassCounter {
    /** A cube has this many symmetries, and no board has more. */
    private static final int MAX_CLASS_SIZE = 48;

    private static final int MAX_IMAGES = 1 << 21;

    private final CoverProblem problem;
    private final List<Symmetry> symmetries;
    private final Predicate<int[]> test;
    private final Counts counts;
    private final StopCheck stop;
    private final FewestFirstSearch search;

    /** For each placement that has been in a cover, its image under each symmetry. */
    private final int[] @Nullable [] images;

    private int roomForImages = MAX_IMAGES;

    /** The results of a count. If the work was stopped, they are lower bounds. */
    public static final class Counts implements Totals {
        /** For each size of a class, how many covers are in classes of that size. */
        private final long[] all = new long[MAX_CLASS_SIZE + 1];

        private final long[] passed = new long[MAX_CLASS_SIZE + 1];

        public long covers() {
            return Arrays.stream(all).sum();
        }

        public long classes() {
            return classesIn(all);
        }

        public long passingClasses() {
            return classesIn(passed);
        }

        private static long classesIn(long[] bySize) {
            long classes = 0;
            for (int size = 1; size < bySize.length; size++) {
                classes += (bySize[size] + size - 1) / size;
            }
            return classes;
        }

        @Override
        public void exchange(LongUnaryOperator each) {
            Totals.exchange(all, each);
            Totals.exchange(passed, each);
        }
    }

    private ClassCounter(
            FewestFirstSearch whole,
            CoverProblem problem,
            List<Symmetry> symmetries,
            Predicate<int[]> test,
            Counts counts,
            StopCheck stop) {
        this.problem = problem;
        this.symmetries = symmetries;
        this.test = test;
        this.counts = counts;
        this.stop = stop;
        images = new int[problem.placements.length][];
        search = whole.fork(new Budget(stop), this::visit);
    }

    /**
     * Counts the classes. Neither list of symmetries holds the identity.
     *
     * @param closed closed symmetries, which shorten the search. The test must give the same result on their images
     * @param symmetries the symmetries that define the classes
     * @param tests creates the test for one thread, given that thread's stop check
     */
    public static Counts count(
            CoverProblem problem,
            List<Symmetry> closed,
            List<Symmetry> symmetries,
            Function<StopCheck, Predicate<int[]>> tests,
            Effort effort,
            StopCheck stop) {
        FewestFirstSearch whole = new FewestFirstSearch(problem, new Budget(stop));
        whole.start(WeightedPart.split(problem, problem.everyPlacement(), closed, stop), Long.MAX_VALUE, null);
        Counts sum = new Counts();
        for (Counts share : Workers.share(
                effort.threads(),
                stop,
                Counts::new,
                (counts, tickets, own) -> new ClassCounter(whole, problem, symmetries, tests.apply(own), counts, own)
                        .search.doSlices(tickets, Budget.UNLIMITED, effort::report))) {
            Arrays.setAll(sum.all, size -> sum.all[size] + share.all[size]);
            Arrays.setAll(sum.passed, size -> sum.passed[size] + share.passed[size]);
        }
        stop.poll();
        return sum;
    }

    private boolean visit(int[] laid) {
        int[] cover = laid.clone();
        Arrays.sort(cover);
        int covers = 1;
        int unchanged = 1;
        int[][] imagesOfEach = new int[cover.length][];
        Arrays.setAll(imagesOfEach, i -> imagesOf(cover[i]));
        for (int symmetry = 0; symmetry < symmetries.size(); symmetry++) {
            int[] image = image(symmetry, imagesOfEach);
            covers += image.length == cover.length ? 1 : 0;
            unchanged += Arrays.equals(image, cover) ? 1 : 0;
        }
        int size = covers / unchanged;
        counts.all[size] += search.weight();
        counts.passed[size] += test.test(cover) ? search.weight() : 0;
        return !stop.spend(symmetries.size() * cover.length);
    }

    private int[] imagesOf(int number) {
        int[] known = images[number];
        if (known != null) {
            return known;
        }
        int[] found = new int[symmetries.size()];
        Arrays.setAll(found, i -> symmetries.get(i).image(problem, number));
        stop.spend(found.length * problem.placements[number].size());
        if (roomForImages > found.length) {
            roomForImages -= found.length;
            images[number] = found;
        }
        return found;
    }

    /** Returns the image of a cover in ascending order, or an empty array if that image is no cover. */
    private int[] image(int symmetry, int[][] imagesOfEach) {
        int[] image = new int[imagesOfEach.length];
        Arrays.setAll(image, i -> imagesOfEach[i][symmetry]);
        if (!symmetries.get(symmetry).isClosed()) {
            PieceSupply supply = new PieceSupply(problem);
            for (int number : image) {
                if (number < 0 || !supply.allows(problem.placements[number])) {
                    return new int[0];
                }
                supply.take(problem.placements[number]);
            }
        }
        Arrays.sort(image);
        return image;
    }
}
