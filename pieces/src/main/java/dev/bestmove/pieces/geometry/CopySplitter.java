package dev.bestmove.pieces.geometry;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.CoverLister;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits a group of cells into copies of one piece. This is needed to parse a drawing in which copies touch and have
 * the same name.
 */
public final class CopySplitter {
    /** The limit on the search. It runs while a puzzle is being read, so it must be quick. */
    private static final Effort MAX_EFFORT = Effort.FULL.withinNodes(32_000_000);

    private CopySplitter() {}

    /**
     * Returns up to two ways to split the cells, which is enough to detect ambiguity. Each way lists the cells of each
     * copy.
     */
    public static List<List<Cells>> in(Cells cells, PuzzleGeometry.Part part, PuzzleGeometry geometry) {
        int copies = cells.area() / part.shape().area();
        if (copies * part.shape().area() != cells.area()) {
            return List.of();
        }
        if (copies == 1) {
            return geometry.mayLie(part, cells) ? List.of(List.of(cells)) : List.of();
        }
        // If another piece is solid, keep it with a count of 0, because it allows three-dimensional rotations.
        List<PuzzleGeometry.Part> parts = new ArrayList<>(List.of(part.counted(0, PuzzleGeometry.ANY)));
        geometry.parts().stream()
                .filter(other -> !other.shape().isFlat())
                .limit(1)
                .forEach(other -> parts.add(other.counted(0, 0)));
        StopCheck stop = new StopCheck(1 << 14, MAX_EFFORT);
        Placements placements = new Placements(
                new PuzzleGeometry(
                        geometry.lattice(),
                        cells,
                        cells.with(),
                        geometry.colours(),
                        parts,
                        List.of(),
                        geometry.flip(),
                        geometry.turn()),
                stop);
        List<List<Cells>> ways = new ArrayList<>();
        CoverLister.listAll(placements.problem(), stop, cover -> {
            ways.add(placements.pieces(cover).stream()
                    .map(PuzzleGeometry.Laid::cells)
                    .toList());
            return ways.size() < 2;
        });
        if (stop.stopped()) {
            throw InputException.invalid("too many cells are marked " + part.name() + " to tell the pieces apart;"
                    + " number each piece, as in " + part.name() + ":1 and " + part.name() + ":2");
        }
        return ways;
    }
}
