package dev.bestmove.pieces.geometry;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.Placement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * A way to colour the board dark and light, used to prove that a puzzle has no solution.
 *
 * <p>Wherever a piece lies, the number of dark cells under it is one of a few values. If no choice of those values adds
 * up to the number of dark cells on the board, the pieces cannot cover it.
 */
final class Colouring {
    private static final long ALL_AXES = Point.of(1, 1, 1);
    private static final long ROWS = Point.of(0, 1, 0);
    private static final long COLUMNS = Point.of(0, 0, 1);
    private static final long LAYERS = Point.of(1, 0, 0);

    static final Colouring BY_ROW = alternating("in stripes, a row each", 0, 1, 0);
    static final Colouring BY_LAYER = alternating("in stripes, a layer each", 1, 0, 0);

    private static final int MAX_BLOCK = 4;
    private static final int MAX_PERIOD = 8;

    /** How a message describes it, after "coloured". If this is empty, it is used only to filter placements. */
    private final String words;

    /** A {@link Point} with a 1 on each axis along which the colour changes, or for a parity class, on each odd one. */
    private final long axes;

    /** The cells are coloured in square or cubic blocks with this side. */
    private final int block;

    /**
     * A block is dark if the sum of its positions on the axes, divided by the period, leaves this remainder. A
     * period of 0 marks a parity class.
     */
    private final int period;

    private final int remainder;

    private Colouring(String words, long axes, int block, int period, int remainder) {
        this.words = words;
        this.axes = axes;
        this.block = block;
        this.period = period;
        this.remainder = remainder;
    }

    /** Returns the colouring that changes with each step along the axes that are given a 1. */
    static Colouring alternating(String words, int layer, int row, int column) {
        return new Colouring(words, Point.of(layer, row, column), 1, 2, 1);
    }

    /**
     * Returns eight colourings and then the given ones. In each of the eight, the dark cells have one combination of
     * odd or even layer, row and column.
     */
    static List<Colouring> withParityClasses(Colouring... others) {
        List<Colouring> all = new ArrayList<>();
        for (int parities = 0; parities < 1 << Point.AXES; parities++) {
            all.add(new Colouring("", Point.of(parities >> 2, parities >> 1 & 1, parities & 1), 1, 0, 0));
        }
        all.addAll(List.of(others));
        return List.copyOf(all);
    }

    /** Returns the chessboards of larger blocks, which rule out many puzzles of bars and bricks. */
    static List<Colouring> blocks(boolean flat) {
        List<Colouring> all = new ArrayList<>();
        for (int side = 2; side <= MAX_BLOCK; side++) {
            String size = side + " by " + side + (flat ? "" : " by " + side);
            all.add(new Colouring("from one corner like a chessboard, in blocks of " + size, ALL_AXES, side, 2, 1));
        }
        return all;
    }

    /** Returns the colourings whose dark stripes are further apart. */
    static List<Colouring> stripes() {
        List<Colouring> all = new ArrayList<>();
        for (int period = 3; period <= MAX_PERIOD; period++) {
            for (int remainder = 0; remainder < period; remainder++) {
                String dark = " in every " + period + " dark";
                all.add(new Colouring("with one diagonal" + dark, ALL_AXES, 1, period, remainder));
                all.add(new Colouring("with one row" + dark, ROWS, 1, period, remainder));
                all.add(new Colouring("with one column" + dark, COLUMNS, 1, period, remainder));
                all.add(new Colouring("with one layer" + dark, LAYERS, 1, period, remainder));
            }
        }
        return all;
    }

    /** Returns 1 for a dark cell and 0 for a light one. */
    int shade(long point) {
        if (period == 0) {
            return (point & ALL_AXES) == axes ? 1 : 0;
        }
        if (period == 2 && block == 1) {
            return Long.bitCount(point & axes) % 2;
        }
        int sum = 0;
        for (int axis = 0; axis < Point.AXES; axis++) {
            sum += Point.along(axes, axis) * (Point.along(point, axis) / block);
        }
        return sum % period == remainder ? 1 : 0;
    }

    /**
     * Returns a proof that there is no solution, if one of the colourings gives one. The area check must have passed,
     * and every required piece must fit somewhere. A proof is tried only if the areas determine how many pieces of each
     * kind are used.
     */
    static Optional<String> proof(List<Colouring> colourings, Placements placements) {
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
        for (Colouring colouring : colourings) {
            Optional<String> proof = colouring.words.isEmpty() ? Optional.empty() : colouring.proof(placements, counts);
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
        BigInteger sums = dark == 0 ? BigInteger.ONE : sums(placements.problem(), shade, counts);
        if (sums.testBit(dark)) {
            return Optional.empty();
        }
        int miss = 1;
        while (miss < shade.length && !sums.testBit(dark + miss) && (miss > dark || !sums.testBit(dark - miss))) {
            miss++;
        }
        int nearest = sums.testBit(dark + miss) ? dark + miss : dark - miss;
        int more = Math.max(dark, shade.length - dark);
        int covered = more == dark ? nearest : shade.length - nearest;
        return Optional.of("coloured " + words + ", the board has "
                + (placements.geometry.placed().isEmpty() ? "" : "left ")
                + Words.count(more, placements.geometry.cell()) + " of one colour and "
                + Words.number(shade.length - more)
                + " of the other, but the nearest that these pieces can cover is " + Words.number(covered) + " and "
                + Words.number(shade.length - covered));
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
