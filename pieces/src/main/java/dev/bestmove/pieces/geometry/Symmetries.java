package dev.bestmove.pieces.geometry;

import dev.bestmove.pieces.cover.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the symmetries of a puzzle: the rotations and reflections that preserve its board, its optional cells, its
 * colours and its placed pieces.
 */
final class Symmetries {
    private final Placements placements;
    private final PuzzleGeometry geometry;
    private final Cells board;

    /** What takes the board from as near to the origin as it goes, back to its own place. */
    private final long corner;

    private final Set<Cells> placed = new HashSet<>();
    private final List<Symmetry> found = new ArrayList<>();

    /** If pieces may turn, all reflections have the same effect on their kinds, so it is worked out only once. */
    private int @Nullable [] mirroredKinds;

    Symmetries(Placements placements) {
        this.placements = placements;
        geometry = placements.geometry;
        board = geometry.board();
        corner = board.area() == 0 ? 0 : board.point(0) - geometry.lattice().images(board, Motion.NONE)[0];
        geometry.placed().forEach(laid -> placed.add(laid.cells()));
    }

    /**
     * Returns whether mirror images count as the same unless the user says otherwise. They do on a flat board if the
     * pieces may be flipped. They do in a solid if the mirrored pieces are the same set, or if pieces may not turn.
     */
    boolean mirrorsByDefault() {
        if (!geometry.isSolid()) {
            return geometry.flip();
        }
        return !geometry.turn() || placements.kinds.keepsTheSet(kindsAfter(geometry.lattice().mirror, true));
    }

    /** Returns one symmetry for each different permutation of the free cells, without the identity. */
    List<Symmetry> all(boolean mirrors) {
        boolean solid = geometry.isSolid();
        for (Motion motion : geometry.lattice().motions(solid, false, true)) {
            add(motion, false);
        }
        for (Motion motion : mirrors ? geometry.lattice().reflections(solid) : List.<Motion>of()) {
            add(motion, true);
        }
        return found.subList(1, found.size());
    }

    /** Returns the image of each kind, as in a {@link Symmetry}. The last kind may be the blank. */
    private int[] kindsAfter(Motion motion, boolean reflects) {
        if (reflects && mirroredKinds != null) {
            return mirroredKinds;
        }
        int[] images = new int[placements.problem().kinds.size()];
        Arrays.setAll(images, kind -> kind);
        boolean allowed = geometry.turn() && (!reflects || geometry.flip() && !geometry.isSolid());
        for (int kind = 0; !allowed && kind < placements.kinds.toLay.size(); kind++) {
            images[kind] = placements.kinds.after(kind, motion);
        }
        if (reflects && geometry.turn()) {
            mirroredKinds = images;
        }
        return images;
    }

    private void add(Motion motion, boolean reflects) {
        long[] images = geometry.lattice().images(board, motion);
        BoardCells free = placements.cells;
        int[] cells = new int[free.count];
        boolean plain =
                geometry.optional().area() == 0 && geometry.colours().board().isEmpty();
        for (int i = 0; i < images.length; i++) {
            images[i] += corner;
            int cell = free.at(board.point(i));
            if (cell >= 0) {
                cells[cell] = free.at(images[i]);
            }
            if (cell >= 0 && cells[cell] < 0 || !plain && !areAlike(board.point(i), images[i])) {
                return;
            }
        }
        for (Cells piece : placed) {
            long[] moved =
                    piece.points().map(point -> images[board.indexOf(point)]).toArray();
            if (!placed.contains(piece.with(moved))) {
                return;
            }
        }
        int[] kinds = kindsAfter(motion, reflects);
        // Coloured pieces of one shape can be of several kinds, so their images cannot be found by shape.
        if (geometry.hasColouredPieces() && Arrays.stream(kinds).anyMatch(kind -> kind == Symmetry.BY_SHAPE)) {
            return;
        }
        Symmetry symmetry = new Symmetry(cells, kinds, placements.kinds.keepsTheSet(kinds));
        for (int i = 0; i < found.size(); i++) {
            if (found.get(i).movesCellsAs(symmetry)) {
                return;
            }
        }
        found.add(symmetry);
    }

    private boolean areAlike(long point, long other) {
        return geometry.optional().has(point) == geometry.optional().has(other)
                && (geometry.colours().board().isEmpty()
                        || geometry.colours()
                                .at(point)
                                .equals(geometry.colours().at(other)));
    }
}
