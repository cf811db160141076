package dev.bestmove.pieces.cover.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Numbered cells that must each be covered once, by placements of pieces whose kinds each have a range of counts. A
 * cell that may stay empty is covered by a blank, which is one more kind. Placements are numbered in order of their
 * first cells. Immutable.
 */
public final class CoverProblem {
    /** What the board is like for a search that fills its cells in the order of their numbers. */
    public enum Outline {
        NARROW,
        WIDE,
        SOLID
    }

    public final int cellCount;

    /** The area of the pieces in any cover. It is the number of cells, unless a cell stands for its images too. */
    public final int area;

    public final int[][] neighbours;
    public final Outline outline;
    public final List<PieceKind> kinds;
    public final int[] kindOfPose;
    public final Placement[] placements;

    /** The placements that start at a cell are those from {@code firstAt[cell]} to before the next cell's. */
    public final int[] firstAt;

    /** The greatest span of a placement. */
    public final int span;

    /** It keeps the arrays. {@code neighbours} is by cell, and the placements must be in order of their first cells. */
    public CoverProblem(
            int area,
            int[][] neighbours,
            Outline outline,
            List<PieceKind> kinds,
            int[] kindOfPose,
            List<Placement> sorted) {
        this.area = area;
        this.neighbours = neighbours;
        this.outline = outline;
        this.kinds = List.copyOf(kinds);
        this.kindOfPose = kindOfPose;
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

    /** Whether every cover uses the same pieces. */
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

    public BitSet everyPlacement() {
        BitSet every = new BitSet();
        every.set(0, placements.length);
        return every;
    }

    /** The same cells, with only some of the placements. */
    public CoverProblem only(BitSet usable) {
        List<Placement> kept = new ArrayList<>(usable.cardinality());
        for (int number = usable.nextSetBit(0); number >= 0; number = usable.nextSetBit(number + 1)) {
            kept.add(placements[number]);
        }
        return new CoverProblem(area, neighbours, outline, kinds, kindOfPose, kept);
    }

    /** What is left to do once some placements are laid, with the cells numbered afresh. */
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
                kept.add(new Placement(placement.kind, placement.pose, cells));
            }
        }
        return new CoverProblem(near.size(), near.toArray(new int[0][]), outline, left, kindOfPose, kept);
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
