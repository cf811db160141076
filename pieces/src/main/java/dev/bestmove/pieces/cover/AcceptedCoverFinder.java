package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.ReducedProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds a cover that a {@link CoverJudge} accepts, or proves that there is none. Not thread-safe.
 *
 * <ol>
 *   <li>It tries the cover that the {@link CoverFinder} gave, which is nearly always enough.
 *   <li>It visits one cover of each symmetric set, for a short while. That decides a problem that has few covers.
 *   <li>It forbids the placement that the judge blamed, and asks the {@code CoverFinder} again, several times over.
 *       That suits a problem with so many covers that a visit in order would never get away from one bad corner.
 *   <li>It visits all the covers.
 * </ol>
 */
public final class AcceptedCoverFinder {
    private static final int SHORT_VISIT_NODES = 1 << 21;

    /** The short visit counts each cover as this many nodes, for the judge's work. */
    private static final int NODES_PER_COVER = 1 << 10;

    private static final int MAX_FORBIDDEN = 24;

    private final CoverProblem problem;
    private final List<Symmetry> closed;
    private final CoverJudge judge;
    private final int threads;
    private final StopCheck stop;

    private AcceptedCoverFinder(
            CoverProblem problem, List<Symmetry> closed, CoverJudge judge, int threads, StopCheck stop) {
        this.problem = problem;
        this.closed = closed;
        this.judge = judge;
        this.threads = threads;
        this.stop = stop;
    }

    /**
     * Returns an accepted cover. It is empty if there is none, or if the work was stopped. If the judge could not decide
     * some cover and accepted no other, the work counts as stopped.
     */
    public static Optional<int[]> find(
            CoverProblem problem,
            Supplier<List<Symmetry>> symmetries,
            int[] first,
            CoverJudge judge,
            int threads,
            StopCheck stop) {
        int blamed = judge.blame(first);
        if (blamed == CoverJudge.ACCEPTED) {
            return Optional.of(first);
        }
        if (blamed == CoverJudge.NO_PLACEMENT && judge.wasUndecided()) {
            stop.halt();
        }
        if (blamed == CoverJudge.NO_PLACEMENT || stop.stopped()) {
            return Optional.empty();
        }
        AcceptedCoverFinder finder =
                new AcceptedCoverFinder(problem, Symmetry.closed(symmetries.get()), judge, threads, stop);
        FirstCover early = new FirstCover();
        if (finder.visit(SHORT_VISIT_NODES, early)) {
            return early.cover();
        }
        return finder.avoiding(blamed)
                .or(() -> Workers.once(stop, FirstCover::new, result -> finder.visit(Budget.UNLIMITED, result))
                        .cover());
    }

    /** Visits covers until one is accepted. Returns false if it ran out of its own nodes first. */
    private boolean visit(double nodes, FirstCover result) {
        Budget budget = new Budget(stop).allow(nodes);
        FewestFirstSearch search = new FewestFirstSearch(problem, budget);
        search.start(WeightedPart.split(problem, problem.everyPlacement(), closed, stop), Long.MAX_VALUE, laid -> {
            int[] cover = laid.clone();
            Arrays.sort(cover);
            if (judge.blame(cover) == CoverJudge.ACCEPTED) {
                result.setCover(cover);
                return false;
            }
            return !budget.spend(NODES_PER_COVER);
        });
        boolean ended = search.advance();
        if (ended && result.cover().isEmpty() && judge.wasUndecided()) {
            stop.halt();
        }
        return ended || result.cover().isPresent() || stop.stopped();
    }

    private Optional<int[]> avoiding(int firstBlamed) {
        BitSet usable = problem.everyPlacement();
        int blamed = firstBlamed;
        for (int round = 0; round < MAX_FORBIDDEN && blamed >= 0; round++) {
            usable.clear(blamed);
            for (Symmetry symmetry : closed) {
                usable.clear(symmetry.image(problem, blamed));
            }
            Optional<int[]> found = CoverFinder.find(
                            new ReducedProblem(problem.only(usable), stop), () -> closed, threads, stop)
                    .cover();
            if (found.isEmpty()) {
                break;
            }
            int[] numbers = usable.stream().toArray();
            int[] cover =
                    Arrays.stream(found.get()).map(number -> numbers[number]).toArray();
            blamed = judge.blame(cover);
            if (blamed == CoverJudge.ACCEPTED) {
                return Optional.of(cover);
            }
        }
        return Optional.empty();
    }
}
