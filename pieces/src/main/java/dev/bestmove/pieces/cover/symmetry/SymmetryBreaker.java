package dev.bestmove.pieces.cover.symmetry;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A piece whose placements are restricted, so that a count does not search symmetric covers more than once.
 *
 * <p>The piece must be used exactly once in every cover, and no symmetry may map it to another piece. The symmetries
 * split its placements into classes, and only the first placement of each class is searched. Each cover that is found
 * is then multiplied by the size of the class.
 *
 * @param kind the piece's kind
 * @param places the first placement of each class, weighted by the size of the class
 */
public record SymmetryBreaker(int kind, List<WeightedPrefix> places) {
    /**
     * Chooses the piece, if any qualifies. Among the pieces with few placements, it takes the one with the fewest
     * classes. The symmetries must be closed.
     */
    public static Optional<SymmetryBreaker> of(CoverProblem problem, List<Symmetry> symmetries, StopCheck stop) {
        int[] ways = new int[problem.kinds.size()];
        for (Placement placement : problem.placements) {
            ways[placement.kind]++;
        }
        List<Integer> able = new ArrayList<>();
        int fewest = Integer.MAX_VALUE;
        for (int kind = 0; kind < ways.length; kind++) {
            boolean single = problem.kinds.get(kind).least() == 1
                    && problem.kinds.get(kind).most() == 1;
            for (Symmetry symmetry : symmetries) {
                single &= symmetry.kinds[kind] == kind;
            }
            if (single) {
                able.add(kind);
                fewest = Math.min(fewest, ways[kind]);
            }
        }
        SymmetryBreaker best = null;
        for (int kind : able) {
            // No class is larger than the number of symmetries.
            boolean mayBeBetter = best == null || ways[kind] <= (best.places.size() - 1L) * (symmetries.size() + 1);
            if (ways[kind] <= fewest + fewest / 2 && mayBeBetter && !stop.stopped()) {
                SymmetryBreaker breaker = new SymmetryBreaker(kind, classes(problem, kind, symmetries, stop));
                best = best == null || breaker.places.size() < best.places.size() ? breaker : best;
            }
        }
        return Optional.ofNullable(best);
    }

    private static List<WeightedPrefix> classes(
            CoverProblem problem, int kind, List<Symmetry> symmetries, StopCheck stop) {
        List<WeightedPrefix> places = new ArrayList<>();
        BitSet seen = new BitSet(problem.placements.length);
        for (int number = 0; number < problem.placements.length && !stop.stopped(); number++) {
            if (problem.placements[number].kind == kind && !seen.get(number)) {
                places.add(WeightedPrefix.NONE.and(number, Symmetry.markClass(problem, number, symmetries, seen)));
                stop.spend(symmetries.size() * (16 + problem.placements[number].size()));
            }
        }
        return places;
    }

    /** Returns a weight for each placement: that of its place for this piece, or 0 if it is none, and otherwise 1. */
    public int[] weights(CoverProblem problem) {
        int[] weights = new int[problem.placements.length];
        Arrays.setAll(weights, number -> problem.placements[number].kind == kind ? 0 : 1);
        places.forEach(place -> weights[place.prefix[0]] = place.weight);
        return weights;
    }
}
