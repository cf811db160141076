package dev.bestmove.pieces.cover.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * An exact cover problem: choose placements of pieces so that each numbered cell is covered exactly once. Immutable, so
 * callers must not write to its arrays.
 *
 * <p>Each {@link PieceKind} has a minimum and a maximum number of copies. A cell that may stay empty is covered by a
 * blank, which is an extra kind of piece that has one cell. Placements are numbered in the order of their first cells.
 */
public final class CoverProblem {
    /** A piece is tiny if it has at most this many cells. */
    private static final int MAX_TINY_AREA = 3;

    /** With more tiny pieces than this, they can fill the same cells in many ways. */
    private static final int MAX_TINY_PIECES = 4;

    public final int cellCount;

    /**
     * The total area of the pieces in a cover. It equals {@code cellCount}, except in a problem reduced by a symmetry,
     * where one cell stands for several.
     */
    public final int area;

    /** For each cell, the cells that touch it. */
    public final int[][] neighbours;

    /** Whether the board is flat, or a rod with a small cross-section. That decides only what a count tries first. */
    public final boolean thin;

    public final List<PieceKind> kinds;
    public final Placement[] placements;

    /**
     * The placements whose first cell is {@code c} are numbered from {@code firstAt[c]} to {@code firstAt[c + 1] - 1}.
     */
    public final int[] firstAt;

    /** The largest difference between the first and last cell numbers of any placement. */
    public final int span;

    /** Creates a problem without copying the arrays. The placements must be sorted by their first cells. */
    public CoverProblem(int area, int[][] neighbours, boolean thin, List<PieceKind> kinds, List<Placement> sorted) {
        this.area = area;
        this.neighbours = neighbours;
        this.thin = thin;
        this.kinds = List.copyOf(kinds);
        cellCount = neighbours.length;
        placements = sorted.toArray(new Placement[0]);
        firstAt = new int[cellCount + 1];
        int widest = 0;
        for (int number = 0; number < placements.length; number++) {
            assert number == 0 || placements[number - 1].cells[0] <= placements[number].cells[0]
                    : "the placements are out of order";
            firstAt[placements[number].cells[0] + 1]++;
            widest = Math.max(widest, placements[number].span());
        }
        span = widest;
        for (int cell = 0; cell < cellCount; cell++) {
            firstAt[cell + 1] += firstAt[cell];
        }
    }

    /** Returns whether every cover uses the same number of pieces of each kind. */
    public boolean isExact() {
        long sum = 0;
        for (PieceKind kind : kinds) {
            if (!kind.isExact()) {
                return false;
            }
            sum += (long) kind.least() * kind.area();
        }
        return sum == area;
    }

    /**
     * Returns whether many partial covers are likely to fill the same cells with the same pieces, so that a cache can
     * pay. They are if there are on average at least two pieces of each kind, or if there are many tiny pieces.
     */
    public boolean isRepetitive() {
        int different = 0;
        long pieces = 0;
        long tiny = 0;
        for (PieceKind kind : kinds) {
            int most = Math.min(kind.most(), area / kind.area());
            different += Math.min(1, most);
            pieces += most;
            tiny += kind.area() <= MAX_TINY_AREA ? most : 0;
        }
        return pieces >= 2L * different || tiny > MAX_TINY_PIECES;
    }

    /** Returns a new set that holds the number of every placement. */
    public BitSet everyPlacement() {
        BitSet every = new BitSet();
        every.set(0, placements.length);
        return every;
    }

    /** Returns a copy of this problem that has only the {@code usable} placements. They are renumbered. */
    public CoverProblem only(BitSet usable) {
        List<Placement> kept = new ArrayList<>(usable.cardinality());
        for (int number = usable.nextSetBit(0); number >= 0; number = usable.nextSetBit(number + 1)) {
            kept.add(placements[number]);
        }
        return new CoverProblem(area, neighbours, thin, kinds, kept);
    }

    /** Returns the problem that remains after some placements are laid. Its cells and placements are renumbered. */
    public CoverProblem after(int[] laid) {
        int[] renumbered = new int[cellCount];
        List<PieceKind> left = new ArrayList<>(kinds);
        for (int number : laid) {
            left.set(placements[number].kind, left.get(placements[number].kind).less(1));
            for (int cell : placements[number].cells) {
                renumbered[cell] = -1;
            }
        }
        List<int[]> near = new ArrayList<>();
        for (int cell = 0; cell < cellCount; cell++) {
            if (renumbered[cell] >= 0) {
                renumbered[cell] = near.size();
                near.add(neighbours[cell]);
            }
        }
        near.replaceAll(cells -> remaining(cells, renumbered));
        List<Placement> kept = new ArrayList<>();
        for (Placement placement : placements) {
            int[] cells = remaining(placement.cells, renumbered);
            if (cells.length == placement.cells.length
                    && left.get(placement.kind).most() > 0) {
                kept.add(new Placement(placement.kind, cells));
            }
        }
        return new CoverProblem(near.size(), near.toArray(new int[0][]), thin, left, kept);
    }

    private static int[] remaining(int[] cells, int[] renumbered) {
        int[] kept = new int[cells.length];
        int count = 0;
        for (int cell : cells) {
            if (renumbered[cell] >= 0) {
                kept[count++] = renumbered[cell];
            }
        }
        return count == kept.length ? kept : Arrays.copyOf(kept, count);
    }
}
