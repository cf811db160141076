package dev.bestmove.pieces.cover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.bitboard.Bitboard;
import dev.bestmove.pieces.cover.bitboard.LayerCounter;
import dev.bestmove.pieces.cover.bitboard.PlacementIndex;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.fewest.GreedySearch;
import dev.bestmove.pieces.cover.fewest.TreeSample;
import dev.bestmove.pieces.cover.frontier.FrontierCounter;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.ColouringProof;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.ReducedProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import dev.bestmove.pieces.cover.symmetry.WeightedPrefix;
import dev.bestmove.pieces.geometry.ImpossibilityChecks;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

/** Compares each method with {@link PlainCovers}. A puzzle alone would reach only the method that is quickest on it. */
class EnginesTest {
    private static final long STEPS = 1_000_000;

    @Property(seed = "9", tries = 300)
    void everyMethodAgreesWithThePlainSearch(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        PuzzleGeometry geometry = RandomPuzzles.next(random);
        Assume.that(ImpossibilityChecks.byArea(geometry).isEmpty());
        StopCheck stop = new StopCheck(1 << 14, Effort.FULL);
        Placements placements = new Placements(geometry, stop);
        CoverProblem problem = placements.problem();
        PlainCovers twin = new PlainCovers(problem, STEPS);
        Assume.that(twin.isWhole());
        int threads = random.between(1, 3);

        CoverCounter counting = new CoverCounter(Effort.FULL.onThreads(threads), stop);
        assertThat(placements
                        .usable()
                        .map(usable -> counting.covers(problem, usable, placements.symmetries()))
                        .orElse(BigInteger.ZERO))
                .isEqualTo(twin.all.size());
        checkCaches(problem, twin, threads, stop);
        checkFewestFirst(problem, twin, stop);
        checkInterruptedCount(placements, twin, random, stop);
        checkListing(placements, twin, random, stop);

        boolean refuted = ColouringProof.exists(problem, problem.everyPlacement(), new Budget(stop));
        assertThat(refuted && !twin.all.isEmpty()).isFalse();
        Statistics.collect(refuted ? "refuted" : twin.all.isEmpty() ? "empty" : "solvable");
        Statistics.coverage(checker -> {
            checker.check("refuted").count(count -> count >= 5);
            checker.check("solvable").count(count -> count >= 100);
        });
    }

    private static void checkCaches(CoverProblem problem, PlainCovers twin, int threads, StopCheck stop) {
        try (FrontierCounter frontier = new FrontierCounter(problem, new Budget(stop))) {
            frontier.count(new int[0], null, 1000);
            assertThat(frontier.covers()).isLessThanOrEqualTo(BigInteger.valueOf(twin.all.size()));
            assertThat(frontier.count(new int[0], null, Budget.UNLIMITED, threads, share -> {}))
                    .isTrue();
            assertThat(frontier.covers()).isEqualTo(twin.all.size());
        }
        if (Bitboard.supports(problem)) {
            PlacementIndex index = new PlacementIndex(new Bitboard(problem, problem.everyPlacement()));
            LayerCounter layers = new LayerCounter(index, List.of(WeightedPrefix.NONE), Long.MAX_VALUE, stop);
            layers.estimateRest(Budget.UNLIMITED);
            layers.finish(threads, share -> {});
            assertThat(layers.covers()).isEqualTo(twin.all.size());
        }
    }

    private static void checkFewestFirst(CoverProblem problem, PlainCovers twin, StopCheck stop) {
        WeightedPart whole = new WeightedPart(WeightedPrefix.NONE, problem.everyPlacement());
        FewestFirstSearch search = new FewestFirstSearch(problem, new Budget(stop));
        List<List<Integer>> visited = new ArrayList<>();
        search.start(List.of(whole), Long.MAX_VALUE, cover -> visited.add(PlainCovers.sorted(cover)));
        assertThat(search.advance()).isTrue();
        visited.sort(EnginesTest::compare);
        assertThat(visited).isEqualTo(twin.all);
        if (!twin.all.isEmpty()) {
            assertThat(PlainCovers.sorted(new GreedySearch(search, whole).find(Budget.UNLIMITED)))
                    .isIn(twin.all);
        }
    }

    /** Uses the symmetries, pauses a few times, takes a sample, and leaves the rest to three forks. */
    private static void checkInterruptedCount(
            Placements placements, PlainCovers twin, SeededRandom random, StopCheck stop) {
        CoverProblem problem = placements.problem();
        Budget budget = new Budget(stop);
        FewestFirstSearch search = new FewestFirstSearch(problem, budget);
        List<Symmetry> closed = Symmetry.closed(placements.symmetries());
        search.start(WeightedPart.split(problem, problem.everyPlacement(), closed, stop), Long.MAX_VALUE, null);
        for (int pause = random.below(4); pause > 0; pause--) {
            budget.allow(1 << random.between(4, 16));
            search.advance();
            assertThat(search.covers()).isLessThanOrEqualTo(twin.all.size());
        }
        assertThat(new TreeSample(search).nodes()).isNotNegative();
        long covers = search.coversDone();
        for (int part = 0; part < 3; part++) {
            AtomicLong next = new AtomicLong(part);
            FewestFirstSearch fork = search.fork(new Budget(stop), null);
            assertThat(fork.doSlices(() -> next.getAndAdd(3), Budget.UNLIMITED, share -> {}))
                    .isTrue();
            covers += fork.covers();
        }
        assertThat(covers).isEqualTo(twin.all.size());
    }

    /** Any cover may come first. Those that begin with more of its placements come before those with fewer. */
    private static void checkListing(Placements placements, PlainCovers twin, SeededRandom random, StopCheck stop) {
        CoverProblem problem = placements.problem();
        ReducedProblem forms = new ReducedProblem(problem, stop);
        assertThat(CoverFinder.find(forms, List::of, 1, stop).cover().map(PlainCovers::sorted).stream())
                .hasSize(Math.min(1, twin.all.size()))
                .isSubsetOf(twin.all);
        if (twin.all.isEmpty()) {
            return;
        }
        List<Integer> first = twin.all.get(random.below(twin.all.size()));
        List<List<Integer>> order = new ArrayList<>(twin.all);
        order.sort(Comparator.comparingInt(cover -> -inCommon(cover, first)));
        int[] start = first.stream().mapToInt(Integer::intValue).toArray();
        List<int[]> images = new SymmetricLister(problem, Symmetry.closed(placements.symmetries()), start, stop)
                .all(random.between(1, 3))
                .orElseThrow();
        assertThat(images.stream().map(PlainCovers::sorted).toList()).isEqualTo(order);
        for (int skip : new int[] {0, random.below(order.size()), order.size(), order.size() + 40}) {
            List<List<Integer>> listed = new ArrayList<>();
            BigInteger skipped = CoverLister.list(
                    forms,
                    placements::symmetries,
                    start,
                    BigInteger.valueOf(skip),
                    Effort.FULL,
                    stop,
                    cover -> listed.add(PlainCovers.sorted(cover)));
            assertThat(skipped).isEqualTo(Math.min(skip, order.size()));
            assertThat(listed).isEqualTo(order.subList(skipped.intValue(), order.size()));
        }
    }

    private static int inCommon(List<Integer> one, List<Integer> other) {
        int same = 0;
        while (same < one.size() && one.get(same).equals(other.get(same))) {
            same++;
        }
        return same;
    }

    private static int compare(List<Integer> one, List<Integer> other) {
        int same = inCommon(one, other);
        return same == one.size() ? 0 : one.get(same).compareTo(other.get(same));
    }
}
