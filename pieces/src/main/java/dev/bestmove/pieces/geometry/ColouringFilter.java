package dev.bestmove.pieces.geometry;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import java.util.BitSet;
import java.util.List;

/**
 * Removes the placements that a colouring rules out, on a small board with a fixed set of pieces. A placement is ruled
 * out if the other pieces cannot cover the number of dark cells that it leaves. In the Soma cube, for example, this
 * forces the T to lie along an edge.
 *
 * <p>It tries each of the lattice's {@linkplain Lattice#simpleColourings simple colourings}. A symmetry of the board
 * maps each of them to another, so the remaining placements keep all the board's symmetries.
 */
final class ColouringFilter {
    private final CoverProblem problem;
    private final long[] masks;
    private final int[] kindOf;
    private final BitSet usable;

    private ColouringFilter(CoverProblem problem) {
        this.problem = problem;
        masks = new long[problem.placements.length];
        kindOf = new int[masks.length];
        for (int number = 0; number < masks.length; number++) {
            masks[number] = problem.placements[number].mask();
            kindOf[number] = problem.placements[number].kind;
        }
        usable = problem.everyPlacement();
    }

    static boolean supports(Placements placements) {
        return placements.cells.count < Long.SIZE && placements.problem().isExact();
    }

    static BitSet usablePlacements(Placements placements) {
        ColouringFilter filter = new ColouringFilter(placements.problem());
        for (Colouring colouring : placements.geometry.lattice().simpleColourings()) {
            long dark = 0;
            for (int cell = 0; cell < placements.cells.count; cell++) {
                dark |= (long) colouring.shade(placements.cells.points[cell]) << cell;
            }
            if (dark != 0) {
                filter.applyColouring(dark);
            }
        }
        return filter.usable;
    }

    /** Applies one colouring. Here a set of dark-cell counts is a long, with bit n set if the count n is possible. */
    private void applyColouring(long dark) {
        List<PieceKind> kinds = problem.kinds;
        long[] covered = new long[kinds.size()];
        for (int number = 0; number < masks.length; number++) {
            covered[kindOf[number]] |= 1L << Long.bitCount(masks[number] & dark);
        }
        long[] after = new long[covered.length + 1];
        after[covered.length] = 1;
        for (int kind = covered.length - 1; kind >= 0; kind--) {
            after[kind] = plus(after[kind + 1], covered[kind], kinds.get(kind).least());
        }
        long[] wrong = new long[covered.length];
        long anyWrong = 0;
        long before = 1;
        for (int kind = 0; kind < covered.length; kind++) {
            long others = plus(
                    plus(after[kind + 1], before, 1),
                    covered[kind],
                    kinds.get(kind).least() - 1);
            // Bit d of the reversed mask tells whether the other pieces can cover all the dark cells but d.
            wrong[kind] = covered[kind] & ~(Long.reverse(others) >>> Long.SIZE - 1 - Long.bitCount(dark));
            anyWrong |= wrong[kind];
            before = plus(before, covered[kind], kinds.get(kind).least());
        }
        for (int number = 0; anyWrong != 0 && number < masks.length; number++) {
            if ((wrong[kindOf[number]] >>> Long.bitCount(masks[number] & dark) & 1) != 0) {
                usable.clear(number);
            }
        }
    }

    /**
     * Returns every sum of one number from the set {@code start} and {@code times} numbers from the set {@code terms}.
     */
    private static long plus(long start, long terms, int times) {
        long sums = start;
        for (int i = 0; i < times; i++) {
            long before = sums;
            sums = 0;
            for (long rest = terms; rest != 0; rest &= rest - 1) {
                sums |= before << Long.numberOfTrailingZeros(rest);
            }
        }
        return sums;
    }
}
