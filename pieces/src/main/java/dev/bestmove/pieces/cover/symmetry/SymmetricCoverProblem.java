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
 * Builds a smaller problem whose covers correspond to the covers that one symmetry leaves unchanged.
 *
 * <p>The <i>images</i> of a cell, a placement or a kind are what it becomes when the symmetry is applied repeatedly. A
 * symmetric cover contains all the images of each of its placements, so those images must not overlap. A cell of the
 * new problem stands for a cell and its images, called an orbit. A placement stands for a placement and its images.
 * Kinds that are images of each other are used equally often, so they are merged into one kind, whose area is the sum
 * of theirs.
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

    /**
     * Returns the smaller problem, or empty if a quick check shows that no cover is symmetric. The problem is
     * incomplete if the work is stopped.
     */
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

    /** Returns whether a kind has only one piece and maps to itself, so that the piece must be its own image. */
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
        return new CoverProblem(problem.area, new int[orbits][0], problem.thin, kinds, placements);
    }

    /** Merges a placement with its images. Returns empty if they overlap. */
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
        return Optional.of(new Placement(kinds[0], images / kinds.length, cells));
    }

    /** Returns a kind and its images, in ascending order. */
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
