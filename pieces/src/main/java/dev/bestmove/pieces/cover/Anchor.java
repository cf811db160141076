package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Uses the board's symmetry once, before a count.
 *
 * <p>The anchor is a piece that every cover uses once, and that no symmetry changes into another. Of each class of its
 * placements that the symmetries map to each other, only the first is searched, and each cover found stands for one
 * with each of the others.
 */
record Anchor(int kind, List<Opening> places) {
    /** Of the pieces with few placements, the one with the fewest classes. The symmetries must be closed. */
    static Optional<Anchor> of(CoverProblem problem, List<Symmetry> symmetries, StopCheck stop) {
        int[] ways = new int[problem.kinds.size()];
        for (Placement placement : problem.all) {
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
        Anchor best = null;
        for (int kind : able) {
            // No class is larger than the number of symmetries.
            boolean mayBeBetter = best == null || ways[kind] <= (best.places.size() - 1L) * (symmetries.size() + 1);
            if (ways[kind] <= fewest + fewest / 2 && mayBeBetter && !stop.stopped()) {
                Anchor anchor = new Anchor(kind, classes(problem, kind, symmetries, stop));
                best = best == null || anchor.places.size() < best.places.size() ? anchor : best;
            }
        }
        return Optional.ofNullable(best);
    }

    private static List<Opening> classes(CoverProblem problem, int kind, List<Symmetry> symmetries, StopCheck stop) {
        List<Opening> places = new ArrayList<>();
        BitSet seen = new BitSet(problem.all.length);
        for (int number = 0; number < problem.all.length && !stop.stopped(); number++) {
            if (problem.all[number].kind == kind && !seen.get(number)) {
                places.add(Opening.NONE.and(number, Symmetry.markClass(problem, number, symmetries, seen)));
                stop.spend(symmetries.size() * (16 + problem.all[number].size()));
            }
        }
        return places;
    }

    /** The problem in which the anchor has only its places of one weight. */
    CoverProblem confine(CoverProblem problem, int weight) {
        BitSet usable = new BitSet();
        for (int number = 0; number < problem.all.length; number++) {
            usable.set(number, problem.all[number].kind != kind);
        }
        places.forEach(place -> usable.set(place.start[0], place.weight == weight));
        return problem.only(usable);
    }
}
