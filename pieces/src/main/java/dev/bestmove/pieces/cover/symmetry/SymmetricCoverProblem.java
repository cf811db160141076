package dev.bestmove.pieces.cover.symmetry;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Makes the problem whose covers are those that a symmetry leaves as they are.
 *
 * <p>Such a cover has, with each placement, all its images, so those may not overlap. A cell of the new problem is a
 * cell with its images, and a placement is a placement with its images. Kinds that are each other's images are used
 * equally often, so they become one kind, with the area of one piece of each.
 */
public final class SymmetricCoverProblem {
    private final CoverProblem problem;
    private final Symmetry symmetry;
    private final int[] orbitOf;
    private int orbits;

    private SymmetricCoverProblem(CoverProblem problem, Symmetry symmetry) {
        this.problem = problem;
        this.symmetry = symmetry;
        orbitOf = new int[problem.cellCount];
        Arrays.fill(orbitOf, -1);
        for (int first = 0; first < orbitOf.length; first++) {
            if (orbitOf[first] < 0) {
                for (int cell = first; orbitOf[cell] < 0; cell = symmetry.cells[cell]) {
                    orbitOf[cell] = orbits;
                }
                orbits++;
            }
        }
    }

    /** Empty if it is plain that there is no such cover. It is not whole if the check stops the work. */
    public static Optional<CoverProblem> of(CoverProblem problem, Symmetry symmetry, StopCheck stop) {
        BitSet kept = new BitSet();
        BitSet keptKinds = new BitSet();
        for (int number = 0; number < problem.placements.length; number++) {
            if (symmetry.takes(problem.placements[number], problem.placements[number])) {
                kept.set(number);
                keptKinds.set(problem.placements[number].kind);
            }
        }
        for (int kind = 0; kind < problem.kinds.size(); kind++) {
            if (problem.kinds.get(kind).least() == 1 && isAlone(problem, symmetry, kind) && !keptKinds.get(kind)) {
                return Optional.empty();
            }
        }
        return Optional.of(new SymmetricCoverProblem(problem, symmetry).build(kept, stop));
    }

    /** Whether a kind has no piece to be the image of another. */
    private static boolean isAlone(CoverProblem problem, Symmetry symmetry, int kind) {
        return symmetry.kinds[kind] == kind && problem.kinds.get(kind).most() == 1;
    }

    private CoverProblem build(BitSet kept, StopCheck stop) {
        List<Placement> placements = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int number = 0; number < problem.placements.length; number++) {
            Placement placement = problem.placements[number];
            if (!seen.get(number) && (kept.get(number) || !isAlone(problem, symmetry, placement.kind))) {
                if (stop.spend(16 * placement.size())) {
                    break;
                }
                int images = 0;
                for (int image = number; !seen.get(image); image = symmetry.image(problem, image)) {
                    seen.set(image);
                    images++;
                }
                merged(placement, images).ifPresent(placements::add);
            }
        }
        placements.sort(Comparator.comparingInt(placement -> placement.cells[0]));
        List<PieceKind> kinds = new ArrayList<>();
        for (int i = 0; i < problem.kinds.size(); i++) {
            PieceKind kind = problem.kinds.get(i);
            int[] images = imagesOf(i);
            int area = images.length * kind.area();
            kinds.add(
                    images[0] == i
                            ? new PieceKind(kind.least(), kind.most(), area, false)
                            : new PieceKind(0, 0, area, false));
        }
        return new CoverProblem(
                problem.area, new int[orbits][0], problem.outline, kinds, problem.kindOfPose, placements);
    }

    /** The placement and its images as one, unless they overlap. */
    private Optional<Placement> merged(Placement placement, int images) {
        BitSet covered = new BitSet();
        int area = 0;
        for (int first : placement.cells) {
            if (!covered.get(orbitOf[first])) {
                covered.set(orbitOf[first]);
                area++;
                for (int cell = symmetry.cells[first]; cell != first; cell = symmetry.cells[cell]) {
                    area++;
                }
            }
        }
        if (area != images * placement.size()) {
            return Optional.empty();
        }
        int[] cells = new int[covered.cardinality()];
        for (int i = 0, cell = -1; i < cells.length; i++) {
            cell = covered.nextSetBit(cell + 1);
            cells[i] = cell;
        }
        int[] kinds = imagesOf(placement.kind);
        return Optional.of(new Placement(kinds[0], placement.pose, images / kinds.length, cells));
    }

    /** A kind and its images, in ascending order. */
    private int[] imagesOf(int kind) {
        int[] images = {kind};
        for (int image = symmetry.kinds[kind]; image != kind; image = symmetry.kinds[image]) {
            images = Arrays.copyOf(images, images.length + 1);
            images[images.length - 1] = image;
        }
        Arrays.sort(images);
        return images;
    }
}
