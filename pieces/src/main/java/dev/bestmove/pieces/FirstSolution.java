package dev.bestmove.pieces;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.apart.ApartCheck;
import dev.bestmove.pieces.apart.Plan;
import dev.bestmove.pieces.cover.AcceptedCoverFinder;
import dev.bestmove.pieces.cover.CoverFinder;
import dev.bestmove.pieces.cover.FirstCover;
import dev.bestmove.pieces.cover.problem.ReducedProblem;
import dev.bestmove.pieces.geometry.ImpossibilityChecks;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.geometry.Stacking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The first solution of a puzzle, with what the search for it has prepared. In a solid that may interlock, it is one
 * that comes apart, if any does. In a pile of balls, it is one that can be stacked a piece at a time, if that is
 * quickly found.
 *
 * @param check what judged the solutions, or null if their pieces cannot interlock
 * @param plan how it comes apart, or null if its pieces cannot interlock. If it is stuck, then so is every solution
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
record FirstSolution(
        Placements placements,
        ReducedProblem forms,
        int[] cover,
        @Nullable ApartCheck check,
        @Nullable Plan plan) {
    static final String STOPPED = "the time ran out before one was found";

    /**
     * Searches for the first solution, and passes it to {@code found}. If there is none, or the work is stopped before
     * any pieces fit, it passes the reason to {@code none} instead.
     *
     * @param placedFirst whether a solid must be built onto the placed pieces, without taking any of them off
     */
    static <T> T find(
            PuzzleGeometry geometry,
            boolean placedFirst,
            int threads,
            StopCheck stop,
            Function<FirstSolution, T> found,
            Function<String, T> none) {
        Optional<String> areas = ImpossibilityChecks.byArea(geometry);
        if (areas.isPresent()) {
            return none.apply(areas.get());
        }
        Placements placements = new Placements(geometry, stop);
        Optional<String> proof = stop.stopped() ? Optional.of(STOPPED) : ImpossibilityChecks.find(placements);
        if (proof.isPresent()) {
            return none.apply(proof.get());
        }
        ReducedProblem forms = new ReducedProblem(placements.problem(), stop);
        FirstCover first = CoverFinder.find(forms, placements::symmetries, threads, stop);
        if (first.cover().isEmpty()) {
            return none.apply(
                    stop.stopped() ? STOPPED : ImpossibilityChecks.explain(placements, first.isRefutedByColouring()));
        }
        int[] cover = first.cover().get();
        if (!geometry.mayInterlock()) {
            int[] chosen = geometry.board().isFlat()
                    ? cover
                    : AcceptedCoverFinder.preferring(
                            forms.whole, placements::symmetries, cover, each -> stacksOneByOne(placements, each), stop);
            return found.apply(new FirstSolution(placements, forms, chosen, null, null));
        }
        ApartCheck check = new ApartCheck(placements, placedFirst, stop);
        Optional<int[]> apart =
                AcceptedCoverFinder.find(forms.whole, placements::symmetries, cover, check, threads, stop);
        Plan plan = apart.isEmpty() && stop.stopped() ? Plan.UNKNOWN : check.plan(apart.orElse(cover));
        return found.apply(new FirstSolution(placements, forms, apart.orElse(cover), check, plan));
    }

    /** Returns whether no pieces of a pile of balls rest on each other. */
    private static boolean stacksOneByOne(Placements placements, int[] cover) {
        List<PuzzleGeometry.Laid> pieces = placements.pieces(cover);
        return new Stacking(placements.geometry, pieces).order(0).size() == pieces.size();
    }

    /** Returns the placed pieces, and then those that a cover lays. */
    List<PuzzleGeometry.Laid> pieces(int[] anyCover) {
        List<PuzzleGeometry.Laid> pieces = new ArrayList<>(placements.geometry.placed());
        pieces.addAll(placements.pieces(anyCover));
        return pieces;
    }

    /** Returns why the solution cannot be built, in words for the user, or empty if it can. */
    Optional<String> obstacle() {
        if (plan == null || plan.comesApart()) {
            return Optional.empty();
        }
        if (plan.verdict() == Plan.Verdict.UNKNOWN) {
            return Optional.of(
                    "the pieces fit, but the time or the memory ran out before a way to slide them in was found");
        }
        return Optional.of(
                placements.geometry.placed().isEmpty()
                        ? "the pieces fit, but no solution can be put together by sliding"
                        : "the pieces fit, but they cannot all be slid into place from here");
    }
}
