package dev.bestmove.pieces.cover.problem;

import java.util.BitSet;
import java.util.List;

/** Identical pieces, of which a cover uses from {@code least} to {@code most}. Each is in one part or not. */
public record PieceKind(int least, int most, int area, boolean connected) {
    public boolean isExact() {
        return least == most;
    }

    /** What is left once so many are laid. */
    public PieceKind less(int laid) {
        assert laid <= most : "more pieces are laid than there are";
        return new PieceKind(Math.max(0, least - laid), most - laid, area, connected);
    }

    /** The areas, up to a bound, that some of the pieces have together, whatever {@code least} asks. */
    public static BitSet areas(List<PieceKind> kinds, int bound) {
        BitSet areas = new BitSet();
        areas.set(0);
        for (PieceKind kind : kinds) {
            // The fewest of this kind that make each area.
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
