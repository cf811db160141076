package dev.bestmove.pieces.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Numbered cells that must each be covered once, by placements of pieces that must all be used. The pieces' areas add
 * up to the number of cells. Placements are numbered in order of their first cells. Immutable.
 */
public final class CoverProblem {
    final int cellCount;
    final int pieceCount;
    final int[][] neighbours;
    final List<Kind> kinds;
    final List<Integer> kindOfPose;
    final List<Placement> all;

    /** The placements that start at a cell are those from {@code firstAt[cell]} to before the next cell's. */
    final int[] firstAt;

    /** Whether the filled cells keep a short front when they are filled in the order of their numbers. */
    final boolean narrow;

    /** So many identical pieces, each of which is in one part or not. */
    public record Kind(int count, int area, boolean connected) {}

    /** It keeps {@code neighbours}, by cell. {@code startingAt} has the placements by their first cells. */
    public CoverProblem(
            int[][] neighbours,
            boolean narrow,
            List<Kind> kinds,
            List<Integer> kindOfPose,
            List<List<Placement>> startingAt) {
        this.neighbours = neighbours;
        this.narrow = narrow;
        this.kinds = List.copyOf(kinds);
        this.kindOfPose = List.copyOf(kindOfPose);
        cellCount = neighbours.length;
        pieceCount = kinds.stream().mapToInt(Kind::count).sum();
        assert kinds.stream().mapToInt(kind -> kind.count * kind.area).sum() == cellCount : "the areas differ";
        all = new ArrayList<>();
        firstAt = new int[cellCount + 1];
        for (int cell = 0; cell < cellCount; cell++) {
            all.addAll(startingAt.get(cell));
            firstAt[cell + 1] = all.size();
        }
    }

    public List<Placement> placements() {
        return Collections.unmodifiableList(all);
    }

    /** How many pieces there are of each kind. */
    int[] counts() {
        return kinds.stream().mapToInt(Kind::count).toArray();
    }

    /** The placement that a symmetry of the cells makes of this one, or -1 if the piece may not lie that way. */
    int image(int placement, int[] symmetry) {
        Placement from = all.get(placement);
        int[] moved = new int[from.cells.length];
        Arrays.setAll(moved, i -> symmetry[from.cells[i]]);
        Arrays.sort(moved);
        for (int other = firstAt[moved[0]]; other < firstAt[moved[0] + 1]; other++) {
            if (Arrays.equals(all.get(other).cells, moved)) {
                return other;
            }
        }
        return -1;
    }
}
