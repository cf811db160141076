package dev.bestmove.pieces.cover.problem;

import java.util.BitSet;
import java.util.List;

/**
 * A group of identical pieces.
 *
 * @param least the minimum number of them in a cover
 * @param most the maximum number of them in a cover
 * @param area the number of cells in one piece
 * @param connected whether all the cells of a piece are joined
 */
public record PieceKind(int least, int most, int area, boolean connected) {
    /** Returns whether the number of pieces is fixed. */
    public boolean isExact() {
        return least == most;
    }

    /** Returns the kind that remains after {@code laid} of its pieces are used. */
    public PieceKind less(int laid) {
        assert laid <= most : "more pieces are laid than there are";
        return new PieceKind(Math.max(0, least - laid), most - laid, area, connected);
    }

    /**
     * Returns every total area, up to {@code bound}, that some selection of the pieces has. The minimum counts are
     * ignored.
     */
    public static BitSet areas(List<PieceKind> kinds, int bound) {
        BitSet areas = new BitSet();
        areas.set(0);
        for (PieceKind kind : kinds) {
            // For each area, the fewest pieces of this kind that are needed to make it.
            int[] needed = new int[bound + 1];
            for (int area = kind.area; area <= bound; area++) {
                if (!areas.get(area) && areas.get(area - kind.area) && needed[area - kind.area] < kind.most) {
                    needed[area] = needed[area - kind.area] + 1;
                    areas.set(area);
                }
            }
        }
        return areas;
    }
}
