package dev.bestmove.pieces.geometry;

import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Groups a puzzle's pieces into kinds. Pieces that have the same orientations are one kind, whatever their names. So
 * swapping two of them does not count as a new solution, and the search does not try both.
 */
public final class PieceKinds {
    /** The puzzle's parts, with their counts reduced by the pieces that are already placed. */
    final List<PuzzleGeometry.Part> left;

    /** For each kind, the indexes of its parts. */
    final List<List<Integer>> parts = new ArrayList<>();

    /** For each kind, its allowed orientations. */
    final List<Set<Pose>> poses = new ArrayList<>();
    /** For each kind, how many pieces are still to be laid. */
    final List<PieceKind> toLay = new ArrayList<>();

    /** For each part, its kind. */
    private final int[] kindOfPart;

    private final PuzzleGeometry geometry;
    private boolean grouped;
    private final Map<Pose, Integer> kindOfPose = new HashMap<>();

    public PieceKinds(PuzzleGeometry geometry) {
        this.geometry = geometry;
        left = geometry.partsLeft();
        kindOfPart = new int[left.size()];
        for (int index = 0; index < left.size(); index++) {
            PuzzleGeometry.Part part = left.get(index);
            int kind = kindOfPose.getOrDefault(part.drawn(), parts.size());
            if (kind == parts.size()) {
                parts.add(new ArrayList<>());
                poses.add(geometry.poses(part));
                poses.get(kind).forEach(pose -> kindOfPose.put(pose, kind));
                toLay.add(new PieceKind(
                        0, 0, part.shape().area(), geometry.lattice().isConnected(part.shape())));
            }
            parts.get(kind).add(index);
            kindOfPart[index] = kind;
            grouped |= !part.group().isEmpty();
            PieceKind soFar = toLay.get(kind);
            int most = (int) Math.min(PuzzleGeometry.ANY, (long) soFar.most() + part.most());
            toLay.set(kind, new PieceKind(soFar.least() + part.least(), most, soFar.area(), soFar.connected()));
        }
    }

    /** Returns the image of a kind under a motion, or one of the constants of {@link Symmetry}. */
    int after(int kind, Motion motion) {
        int image = Symmetry.BY_SHAPE;
        for (Pose pose : poses.get(kind)) {
            int moved = kindOfPose.getOrDefault(pose.after(geometry.lattice(), motion), Symmetry.NO_KIND);
            if (image != Symmetry.BY_SHAPE && moved != image) {
                return Symmetry.BY_SHAPE;
            }
            image = moved;
            // A piece that may turn has all its orientations, so one of them tells the image of the others.
            if (geometry.turn()) {
                break;
            }
        }
        return grouped && image >= 0 && !groups(image).equals(groups(kind)) ? Symmetry.NO_KIND : image;
    }

    /** Returns whether the images of the kinds are the same set of pieces to lay. */
    boolean keepsTheSet(int[] images) {
        for (int kind = 0; kind < toLay.size(); kind++) {
            int image = images[kind];
            if (image < 0
                    || poses.get(image).size() != poses.get(kind).size()
                    || toLay.get(image).least() != toLay.get(kind).least()
                    || toLay.get(image).most() != toLay.get(kind).most()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the kind of a part. */
    public int of(int part) {
        return kindOfPart[part];
    }

    /** Returns, for each kind, the groups that it belongs to, each with how many pieces of that kind it may have. */
    public List<Map<String, Long>> groups() {
        List<Map<String, Long>> groups = new ArrayList<>();
        for (int kind = 0; kind < toLay.size(); kind++) {
            groups.add(groups(kind));
        }
        return groups;
    }

    /** Returns the number of kinds. */
    public int count() {
        return toLay.size();
    }

    private Map<String, Long> groups(int kind) {
        Map<String, Long> groups = new TreeMap<>();
        for (int index : parts.get(kind)) {
            PuzzleGeometry.Part part = geometry.parts().get(index);
            if (!part.group().isEmpty()) {
                groups.put(part.group(), groups.getOrDefault(part.group(), 0L) + part.most());
            }
        }
        return groups;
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
