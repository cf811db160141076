package dev.bestmove.pieces.cover.symmetry;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The first few placements of a cover, with a weight. By symmetry, each cover that contains these placements stands for
 * {@code weight} covers in the total. Immutable.
 */
public final class WeightedPrefix {
    public static final WeightedPrefix NONE = new WeightedPrefix(new int[0], 1);

    /**
     * Only this many early cells are candidates for an extra piece. A piece laid further ahead creates more states than
     * the symmetry saves.
     */
    private static final int MAX_CELLS_AHEAD = 8;

    public final int[] prefix;
    public final int weight;

    WeightedPrefix(int[] prefix, int weight) {
        this.prefix = prefix;
        this.weight = weight;
    }

    /** Returns this prefix with one more placement, and with its weight multiplied by {@code times}. */
    public WeightedPrefix and(int number, int times) {
        int[] longer = Arrays.copyOf(prefix, prefix.length + 1);
        longer[prefix.length] = number;
        return new WeightedPrefix(longer, weight * times);
    }

    /**
     * Extends this prefix by one placement, in each way that is different under symmetry.
     *
     * <p>Every cover with this prefix must contain exactly one of the {@code choices}. The symmetries in {@code
     * keeping} must be closed, and fix both the prefix and the set of choices. They map those covers to each other, so
     * one choice from each class is enough, weighted by the size of its class.
     */
    List<WeightedPrefix> andOneOf(BitSet choices, CoverProblem problem, List<Symmetry> keeping) {
        List<WeightedPrefix> longer = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int number = choices.nextSetBit(0); number >= 0; number = choices.nextSetBit(number + 1)) {
            if (!seen.get(number)) {
                longer.add(and(number, Symmetry.markClass(problem, number, keeping, seen)));
            }
        }
        return longer;
    }

    /**
     * Extends this prefix by each placement on one early cell. The cell is the one that the most symmetries fix. The
     * problem must have at most 64 cells, and this prefix must be one placement of a piece that is used once.
     */
    public List<WeightedPrefix> extendAtFixedCell(CoverProblem problem, List<Symmetry> closed) {
        Placement laid = problem.placements[prefix[0]];
        int cell = -1;
        List<Symmetry> most = List.of();
        for (int early = 0; early < problem.cellCount && (cell < 0 || early < MAX_CELLS_AHEAD); early++) {
            List<Symmetry> keeping = new ArrayList<>();
            for (Symmetry symmetry : closed) {
                if (symmetry.fixes(early) && symmetry.takes(laid, laid)) {
                    keeping.add(symmetry);
                }
            }
            if ((laid.mask() >>> early & 1) == 0 && (cell < 0 || keeping.size() > most.size())) {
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
        return cell < 0 ? List.of(this) : andOneOf(choices, problem, most);
    }
}
