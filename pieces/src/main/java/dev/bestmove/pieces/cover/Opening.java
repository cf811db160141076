package dev.bestmove.pieces.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Some placements to begin a count with, and how many covers each that has them stands for. Immutable. */
final class Opening {
    static final Opening NONE = new Opening(new int[0], 1);

    /** A piece laid further ahead than this splits a sweep by more than symmetry saves. */
    private static final int NEAR = 8;

    final int[] start;
    final int weight;

    Opening(int[] start, int weight) {
        this.start = start;
        this.weight = weight;
    }

    Opening and(int number, int times) {
        int[] longer = Arrays.copyOf(start, start.length + 1);
        longer[start.length] = number;
        return new Opening(longer, weight * times);
    }

    /**
     * The openings with one more piece, on an early cell that as many symmetries keep as may be. Those that also keep
     * this opening map its covers to each other, so one of each class of that cell's placements will do. The problem
     * must fit in a word, and this opening must be of one single piece.
     */
    List<Opening> byKeptCell(CoverProblem problem, List<Symmetry> symmetries) {
        Placement laid = problem.all[start[0]];
        int cell = -1;
        List<Symmetry> keeping = List.of();
        for (int early = 0; early < problem.cellCount && (cell < 0 || early < NEAR); early++) {
            int fixed = early;
            List<Symmetry> these = new ArrayList<>(symmetries);
            these.removeIf(symmetry -> symmetry.cells[fixed] != fixed || !symmetry.takes(laid, laid));
            if ((laid.mask() >>> early & 1) == 0 && (cell < 0 || these.size() > keeping.size())) {
                cell = early;
                keeping = these;
            }
        }
        List<Opening> longer = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int number = 0; number < problem.firstAt[cell + 1]; number++) {
            Placement next = problem.all[number];
            boolean fits = next.kind != laid.kind && (next.mask() & laid.mask()) == 0;
            if (fits && (next.mask() >>> cell & 1) != 0 && !seen.get(number)) {
                longer.add(and(number, Symmetry.markClass(problem, number, keeping, seen)));
            }
        }
        return cell < 0 ? List.of(this) : longer;
    }
}
