package dev.bestmove.pieces.geometry;

import dev.bestmove.pieces.cover.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the symmetries of a puzzle: the rotations and reflections that preserve its board, its optional cells and its
 * placed pieces.
 */
final class Symmetries {
    private final Placements placements;
    private final PuzzleGeometry geometry;
    private final long frame;
    private final long corner;
    private final Set<Cubes> placed = new HashSet<>();
    private final List<Symmetry> found = new ArrayList<>();

    /** The identity permutation of the kinds. The last kind may be the blank. */
    private final int[] sameKinds;

    Symmetries(Placements placements) {
        this.placements = placements;
        geometry = placements.geometry;
        frame = geometry.board().tight().frame();
        corner = geometry.board().corner();
        geometry.placed().forEach(laid -> placed.add(laid.cells()));
        sameKinds = new int[placements.problem().kinds.size()];
        Arrays.setAll(sameKinds, kind -> kind);
    }

    /** Returns one symmetry for each different permutation of the free cells, without the identity. */
    List<Symmetry> all() {
        for (Motion motion : geometry.isSolid() ? Motion.ROTATIONS : Motion.flat(geometry.flip(), true)) {
            if (motion.exchanged(frame) == frame) {
                add(motion, geometry.turn() || motion.equals(Motion.NONE) ? sameKinds : kindsAfter(motion));
            }
        }
        // Reflections of a solid count if the mirrored pieces are the same set. They also count if pieces may not turn,
        // because each cover is then checked separately.
        int[] mirrored = geometry.isSolid() ? kindsAfter(Motion.MIRROR) : new int[0];
        boolean mirrors = mirrored.length > 0 || geometry.isSolid() && !geometry.turn();
        for (Motion motion : mirrors ? Motion.MIRRORINGS : List.<Motion>of()) {
            if (motion.exchanged(frame) == frame) {
                add(motion, geometry.turn() ? mirrored : kindsAfter(motion));
            }
        }
        return found.subList(1, found.size());
    }

    private int[] kindsAfter(Motion motion) {
        int[] images = placements.kinds.after(motion);
        int[] withBlank = sameKinds.clone();
        System.arraycopy(images, 0, withBlank, 0, images.length);
        return images.length == 0 ? images : withBlank;
    }

    private void add(Motion motion, int[] kinds) {
        BoardCells cells = placements.cells;
        int[] images = new int[cells.count];
        for (int cell = 0; cell < images.length; cell++) {
            images[cell] = cells.at(moved(cells.points[cell], motion));
            if (images[cell] < 0) {
                return;
            }
        }
        if (geometry.optional().area() > 0
                && !moved(geometry.optional(), motion).equals(geometry.optional())) {
            return;
        }
        for (Cubes piece : placed) {
            if (!placed.contains(moved(piece, motion))) {
                return;
            }
        }
        Symmetry symmetry = new Symmetry(images, kinds);
        for (int i = 0; i < found.size(); i++) {
            if (found.get(i).movesCellsAs(symmetry)) {
                return;
            }
        }
        found.add(symmetry);
    }

    private long moved(long point, Motion motion) {
        return corner + motion.apply(point - corner, frame);
    }

    private Cubes moved(Cubes cells, Motion motion) {
        return cells.with(cells.points().map(point -> moved(point, motion)).toArray());
    }
}
