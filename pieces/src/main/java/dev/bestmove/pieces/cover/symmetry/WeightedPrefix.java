package dev.bestmove.pieces.cover.symmetry;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Some placements to begin a count with, and how many covers each that has them stands for. Immutable. */
public final class WeightedPrefix {
    public static final WeightedPrefix NONE = new WeightedPrefix(new int[0], 1);

    /** A piece laid further ahead than this splits a sweep by more than symmetry saves. */
    private static final int MAX_CELLS_AHEAD = 8;

    public final int[] prefix;
    public final int weight;

    WeightedPrefix(int[] prefix, int weight) {
        this.prefix = prefix;
        this.weight = weight;
    }

    WeightedPrefix and(int number, int times) {
        int[] longer = Arrays.copyOf(prefix, prefix.length + 1);
        longer[prefix.length] = number;
        return new WeightedPrefix(longer, weight * times);
    }

    /**
     * The openings with one more placement, out of some of which every cover that has this opening has exactly one. A
     * closed symmetry that keeps this opening, and that set, maps the covers to each other; so one of each class will do.
     */
    public List<WeightedPrefix> andOneOf(BitSet choices, CoverProblem problem, List<Symmetry> closed) {
        List<Symmetry> keeping = new ArrayList<>(closed);
        keeping.removeIf(symmetry -> !isFixedBy(symmetry, problem)
                || !choices.stream().allMatch(number -> choices.get(symmetry.image(problem, number))));
        List<WeightedPrefix> longer = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int number = choices.nextSetBit(0); number >= 0; number = choices.nextSetBit(number + 1)) {
            if (!seen.get(number)) {
                longer.add(and(number, Symmetry.markClass(problem, number, keeping, seen)));
            }
        }
        return longer;
    }

    private boolean isFixedBy(Symmetry symmetry, CoverProblem problem) {
        for (int number : prefix) {
            if (!symmetry.takes(problem.placements[number], problem.placements[number])) {
                return false;
            }
        }
        return true;
    }

    /**
     * The openings with one more piece, on an early cell that as many symmetries keep as may be. The problem must fit in
     * a word, and this opening must be of one single piece.
     */
    public List<WeightedPrefix> extendAtFixedCell(CoverProblem problem, List<Symmetry> closed) {
        Placement laid = problem.placements[prefix[0]];
        int cell = -1;
        int most = -1;
        for (int early = 0; early < problem.cellCount && (cell < 0 || early < MAX_CELLS_AHEAD); early++) {
            int keeping = 0;
            for (Symmetry symmetry : closed) {
                keeping += symmetry.cells[early] == early && isFixedBy(symmetry, problem) ? 1 : 0;
            }
            if ((laid.mask() >>> early & 1) == 0 && keeping > most) {
                cell = early;
                most = keeping;
            }
        }
        BitSet choices = new BitSet();
        for (int number = 0; number < problem.firstAt[cell + 1]; number++) {
            Placement next = problem.placements[number];
            boolean fits = next.kind != laid.kind && (next.mask() & laid.mask()) == 0;
            choices.set(number, fits && (next.mask() >>> cell & 1) != 0);
        }
        return cell < 0 ? List.of(this) : andOneOf(choices, problem, closed);
    }
}
