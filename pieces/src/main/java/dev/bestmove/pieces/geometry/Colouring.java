package dev.bestmove.pieces.geometry;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.Placement;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A way to colour the board dark and light, used to prove that a puzzle has no solution.
 *
 * <p>Wherever a piece lies, the number of dark cells under it is one of a few values. If no choice of those values adds
 * up to the number of dark cells on the board, the pieces cannot cover it.
 */
enum Colouring {
    CHESSBOARD("like a chessboard", Point.of(1, 1, 1)),
    ROWS("in stripes, a row each", Point.of(0, 1, 0)),
    COLUMNS("in stripes, a column each", Point.of(0, 0, 1)),
    LAYERS("in stripes, a layer each", Point.of(1, 0, 0));

    private final String words;

    /** A {@link Point} with a 1 on each axis along which the colour alternates. */
    private final long axes;

    Colouring(String words, long axes) {
        this.words = words;
        this.axes = axes;
    }

    /** Returns 1 for a dark cell and 0 for a light one. */
    int shade(long point) {
        return Long.bitCount(point & axes) % 2;
    }

    /**
     * Returns a colouring proof that there is no solution, if one is found. The area check must have passed. A proof is
     * tried only if the areas determine how many pieces of each kind are used.
     */
    static Optional<String> proof(Placements placements) {
        List<PieceKind> kinds = placements.problem().kinds;
        int[] counts = new int[kinds.size()];
        int over = placements.cells.count;
        int open = -1;
        for (int kind = 0; kind < counts.length; kind++) {
            if (!kinds.get(kind).isExact() && open >= 0) {
                return Optional.empty();
            }
            open = kinds.get(kind).isExact() ? open : kind;
            counts[kind] = kinds.get(kind).least();
            over -= counts[kind] * kinds.get(kind).area();
        }
        if (open >= 0) {
            counts[open] += over / kinds.get(open).area();
        }
        for (Colouring colouring : values()) {
            Optional<String> proof = colouring.proof(placements, counts);
            if (proof.isPresent()) {
                return proof;
            }
        }
        return Optional.empty();
    }

    private Optional<String> proof(Placements placements, int[] counts) {
        int[] shade = new int[placements.cells.count];
        int dark = 0;
        for (int cell = 0; cell < shade.length; cell++) {
            shade[cell] = shade(placements.cells.points[cell]);
            dark += shade[cell];
        }
        if (dark == 0 || sums(placements.problem(), shade, counts).testBit(dark)) {
            return Optional.empty();
        }
        int more = Math.max(dark, shade.length - dark);
        return Optional.of("coloured " + words + ", the board has "
                + (placements.geometry.placed().isEmpty() ? "" : "left ")
                + Words.count(more, placements.geometry.cell()) + " of one colour and "
                + Words.number(shade.length - more)
                + " of the other, which these pieces can never cover");
    }

    /** Returns a bit set of the numbers of dark cells that all the pieces together can cover. */
    private static BigInteger sums(CoverProblem problem, int[] shade, int[] counts) {
        BitSet[] covered = new BitSet[counts.length];
        for (int kind = 0; kind < counts.length; kind++) {
            covered[kind] = new BitSet();
        }
        for (int number = 0; number < problem.placements.length; number++) {
            Placement placement = problem.placements[number];
            int dark = 0;
            for (int i = 0; i < placement.size(); i++) {
                dark += shade[placement.cells[i]];
            }
            covered[placement.kind].set(dark);
        }
        BigInteger sums = BigInteger.ONE;
        for (int kind = 0; kind < counts.length; kind++) {
            for (int piece = 0; piece < counts[kind]; piece++) {
                BigInteger before = sums;
                sums = BigInteger.ZERO;
                for (int dark = covered[kind].nextSetBit(0); dark >= 0; dark = covered[kind].nextSetBit(dark + 1)) {
                    sums = sums.or(before.shiftLeft(dark));
                }
            }
        }
        return sums;
    }
}
