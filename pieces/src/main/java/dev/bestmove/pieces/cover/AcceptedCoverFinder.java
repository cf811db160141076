package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.Placement;
import dev.bestmove.pieces.cover.problem.ReducedProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Finds a cover that a {@link CoverJudge} accepts, or proves that there is none. Not thread-safe.
 *
 * <ol>
 *   <li>It tries the cover that the {@link CoverFinder} gave, which is nearly always enough.
 *   <li>It visits one cover of each symmetric set, for a short while. That decides a problem that has few covers.
 *   <li>If the largest piece has few places, as a box does, it lays that piece in each of them and leaves out all the
 *       placements that clash with it. If no cover is left, that is a proof.
 *   <li>It forbids the placement that the judge blamed, and asks the {@code CoverFinder} again, several times over.
 *       That suits a problem with so many covers that a visit in order would never get away from one bad corner.
 *   <li>It visits all the covers.
 * </ol>
 */
public final class AcceptedCoverFinder {
    private static final int SHORT_VISIT_NODES = 1 << 22;

    /** To allow for the judge's work, the short visit counts this many nodes for each two placements of a cover. */
    private static final int NODES_PER_PAIR = 32;

    private static final int MAX_BOX_PLACES = 64;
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
     * Returns an accepted cover. It is empty if there is none, or if the work was stopped. If the judge could not
     * decide some cover and accepted no other, the work counts as stopped.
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
        if (finder.triesEachBox(early)) {
            return early.cover();
        }
        return finder.avoiding(blamed)
                .or(() -> Workers.once(stop, FirstCover::new, result -> finder.visit(Budget.UNLIMITED, result))
                        .cover());
    }

    /** Looks for a short while for a cover that passes a test. Returns {@code first} if it passes, or none is found. */
    public static int[] preferring(
            CoverProblem problem,
            Supplier<List<Symmetry>> symmetries,
            int[] first,
            Predicate<int[]> test,
            StopCheck stop) {
        FirstCover result = new FirstCover();
        if (!test.test(first)) {
            visit(problem, Symmetry.closed(symmetries.get()), test, new Budget(stop).allow(SHORT_VISIT_NODES), result);
        }
        return result.cover().orElse(first);
    }

    /** Visits covers until one is accepted. Returns false if it ran out of its own nodes first. */
    private boolean visit(double nodes, FirstCover result) {
        Predicate<int[]> test = cover -> judge.blame(cover) == CoverJudge.ACCEPTED;
        boolean ended = visit(problem, closed, test, new Budget(stop).allow(nodes), result);
        if (ended && result.cover().isEmpty() && judge.wasUndecided()) {
            stop.halt();
        }
        return ended || result.cover().isPresent() || stop.stopped();
    }

    /** Visits one cover of each symmetric set, until one passes a test. Returns false if the budget ran out. */
    private static boolean visit(
            CoverProblem problem, List<Symmetry> closed, Predicate<int[]> test, Budget budget, FirstCover result) {
        FewestFirstSearch search = new FewestFirstSearch(problem, budget);
        search.start(
                WeightedPart.split(problem, problem.everyPlacement(), closed, budget.stop), Long.MAX_VALUE, laid -> {
                    int[] cover = laid.clone();
                    Arrays.sort(cover);
                    if (test.test(cover)) {
                        result.setCover(cover);
                        return false;
                    }
                    long pairs = (long) cover.length * cover.length / 2;
                    return !budget.spend((int) Math.min(SHORT_VISIT_NODES, pairs * NODES_PER_PAIR));
                });
        return search.advance();
    }

    /** Looks for a cover around each place of the largest piece. Returns false if that decides nothing. */
    private boolean triesEachBox(FirstCover result) {
        PieceKind box = Collections.max(problem.kinds, Comparator.comparingInt(PieceKind::area));
        int kind = problem.kinds.indexOf(box);
        int[] places = IntStream.range(0, problem.placements.length)
                .filter(number -> problem.placements[number].kind == kind)
                .toArray();
        boolean decided = box.least() == 1 && box.most() == 1 && places.length <= MAX_BOX_PLACES;
        BitSet seen = new BitSet();
        for (int place : decided ? places : new int[0]) {
            Optional<int[]> cover = seen.get(place) ? Optional.empty() : among(besides(place), List.of());
            closed.forEach(symmetry -> seen.set(symmetry.image(problem, place)));
            if (cover.isPresent() && judge.blame(cover.get()) == CoverJudge.ACCEPTED) {
                result.setCover(cover.get());
                return true;
            }
            decided &= cover.isEmpty();
        }
        return decided;
    }

    /** Returns a placement, and all those that may be in a cover with it. */
    private BitSet besides(int place) {
        boolean[] filled = new boolean[problem.cellCount];
        Arrays.stream(problem.placements[place].cells).forEach(cell -> filled[cell] = true);
        BitSet usable = new BitSet();
        for (int number = 0; number < problem.placements.length && !stop.spend(8); number++) {
            Placement other = problem.placements[number];
            boolean fits = other.kind != problem.placements[place].kind && other.avoids(filled);
            usable.set(number, number == place || fits && !judge.clash(place, number));
        }
        return usable;
    }

    /** Finds a cover that has only some of the placements. The symmetries must map those onto themselves. */
    private Optional<int[]> among(BitSet usable, List<Symmetry> symmetries) {
        int[] numbers = usable.stream().toArray();
        return CoverFinder.find(new ReducedProblem(problem.only(usable), stop), () -> symmetries, threads, stop)
                .cover()
                .map(cover ->
                        Arrays.stream(cover).map(number -> numbers[number]).toArray());
    }

    private Optional<int[]> avoiding(int firstBlamed) {
        BitSet usable = problem.everyPlacement();
        int blamed = firstBlamed;
        for (int round = 0; round < MAX_FORBIDDEN && blamed >= 0; round++) {
            usable.clear(blamed);
            for (Symmetry symmetry : closed) {
                usable.clear(symmetry.image(problem, blamed));
            }
            Optional<int[]> found = among(usable, closed);
            blamed = found.isPresent() ? judge.blame(found.get()) : CoverJudge.NO_PLACEMENT;
            if (blamed == CoverJudge.ACCEPTED) {
                return found;
            }
        }
        return Optional.empty();
    }
}
