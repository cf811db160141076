package dev.bestmove.pieces.geometry;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import java.util.BitSet;
import java.util.List;

/**
 * Drops the placements that a colouring rules out, on a small board with fixed pieces: those that leave a number of dark
 * cells which the other pieces cannot cover. In the Soma cube this puts the T along an edge.
 *
 * <p>The colourings are the {@link Colouring}s, and each lattice of every second cell along every axis. A symmetry of
 * the board takes each to another, so the placements that remain are as symmetrical as before.
 */
final class ColouringFilter {
    private static final int PARITY_CLASSES = 1 << Point.AXES;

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
        Colouring[] colourings = Colouring.values();
        long[] darks = new long[PARITY_CLASSES + colourings.length];
        for (int cell = 0; cell < placements.cells.count; cell++) {
            long point = placements.cells.points[cell];
            int parity = 0;
            for (int axis = 0; axis < Point.AXES; axis++) {
                parity = 2 * parity + Point.along(point, axis) % 2;
            }
            darks[parity] |= 1L << cell;
            for (int i = 0; i < colourings.length; i++) {
                darks[PARITY_CLASSES + i] |= (long) colourings[i].shade(point) << cell;
            }
        }
        ColouringFilter filter = new ColouringFilter(placements.problem());
        for (long dark : darks) {
            if (dark != 0) {
                filter.applyColouring(dark);
            }
        }
        return filter.usable;
    }

    /** A set of numbers of dark cells is a word with those bits. */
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
            // Bit d of this is bit (all - d) of the others.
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

    /** The sums of one of {@code start} and so many of {@code terms}. */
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
