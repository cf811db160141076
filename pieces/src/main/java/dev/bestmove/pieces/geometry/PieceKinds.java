package dev.bestmove.pieces.geometry;

import dev.bestmove.pieces.cover.problem.PieceKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Groups a puzzle's pieces into kinds. Pieces that have the same orientations are one kind, whatever their names. So
 * swapping two of them does not count as a new solution, and the search does not try both.
 */
final class PieceKinds {
    /** The puzzle's parts, with their counts reduced by the pieces that are already placed. */
    final List<PuzzleGeometry.Part> left;

    /** For each kind, the indexes of its parts. */
    final List<List<Integer>> parts = new ArrayList<>();

    /** For each kind, its allowed orientations. */
    final List<Set<Cubes>> poses = new ArrayList<>();
    /** For each kind, how many pieces are still to be laid. */
    final List<PieceKind> toLay = new ArrayList<>();

    private final Map<Cubes, Integer> kindOfPose = new HashMap<>();

    PieceKinds(PuzzleGeometry geometry) {
        left = geometry.partsLeft();
        for (int index = 0; index < left.size(); index++) {
            PuzzleGeometry.Part part = left.get(index);
            int kind = kindOfPose.getOrDefault(part.shape(), parts.size());
            if (kind == parts.size()) {
                parts.add(new ArrayList<>());
                poses.add(geometry.poses(part.shape()));
                poses.get(kind).forEach(pose -> kindOfPose.put(pose, kind));
                toLay.add(new PieceKind(0, 0, part.shape().area(), part.shape().connected()));
            }
            parts.get(kind).add(index);
            PieceKind soFar = toLay.get(kind);
            int most = (int) Math.min(PuzzleGeometry.ANY, (long) soFar.most() + part.most());
            toLay.set(kind, new PieceKind(soFar.least() + part.least(), most, soFar.area(), soFar.connected()));
        }
    }

    /**
     * Returns the image of each kind under a motion. The array is empty if the motion changes the set of pieces to lay.
     */
    int[] after(Motion motion) {
        int[] images = new int[poses.size()];
        for (int kind = 0; kind < images.length; kind++) {
            int image = -1;
            for (Cubes pose : poses.get(kind)) {
                int moved = kindOfPose.getOrDefault(pose.after(motion), -1);
                if (moved < 0 || image >= 0 && moved != image) {
                    return new int[0];
                }
                image = moved;
            }
            if (poses.get(image).size() != poses.get(kind).size()
                    || toLay.get(image).least() != toLay.get(kind).least()
                    || toLay.get(image).most() != toLay.get(kind).most()) {
                return new int[0];
            }
            images[kind] = image;
        }
        return images;
    }

    /**
     * Assigns a part to each of a number of pieces of one kind. Each part gets its minimum count, and any further
     * pieces go to the earliest parts that are below their maximum.
     */
    List<Integer> assignParts(int kind, int pieces) {
        int spare = pieces - toLay.get(kind).least();
        List<Integer> assigned = new ArrayList<>();
        for (int part : parts.get(kind)) {
            int more = Math.min(spare, left.get(part).most() - left.get(part).least());
            spare -= more;
            for (int i = 0; i < left.get(part).least() + more; i++) {
                assigned.add(part);
            }
        }
        return assigned;
    }
}
