package dev.bestmove.pieces.geometry;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.MemoryLimit;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.Placement;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Converts a puzzle to a {@link CoverProblem}, by listing every way to lay each piece on the free cells. It also
 * converts a cover back to pieces on the board. Not thread-safe.
 */
public final class Placements {
    /** The maximum total number of cells in all the placements. Each takes about 20 bytes once a search is running. */
    private static final int MAX_SIZE = 1 << 25;

    public final PuzzleGeometry geometry;
    public final PieceKinds kinds;
    final BoardCells cells;
    private final CoverProblem problem;
    private @Nullable List<Symmetry> symmetries;

    /** Lists the placements. If the work is stopped, the list is incomplete and this object must not be used. */
    public Placements(PuzzleGeometry geometry, StopCheck stop) {
        this.geometry = geometry;
        kinds = new PieceKinds(geometry);
        cells = new BoardCells(geometry.lattice(), geometry.free());
        List<Pose> poses = new ArrayList<>();
        List<BoardCells.PoseTemplate> templates = new ArrayList<>();
        int[] kindOfPose = new int[kinds.poses.stream().mapToInt(Set::size).sum()];
        int area = 0;
        for (int kind = 0; kind < kinds.toLay.size(); kind++) {
            for (Pose pose : kinds.toLay.get(kind).most() > 0 ? kinds.poses.get(kind) : List.<Pose>of()) {
                kindOfPose[templates.size()] = kind;
                poses.add(pose);
                templates.add(cells.new PoseTemplate(pose.shape));
                area += pose.shape.area();
            }
        }
        int blank = kinds.toLay.size();
        List<Placement> all = new ArrayList<>(Math.min(1 << 12, cells.count * templates.size() / 2));
        int optional = 0;
        boolean coloured = geometry.hasColouredPieces();
        for (int cell = 0, size = 0; cell < cells.count && !stop.spend(area); cell++) {
            for (int pose = 0; pose < templates.size(); pose++) {
                int[] covered = templates.get(pose).at(cell);
                if (covered.length == 0) {
                    continue;
                }
                Placement placement = new Placement(kindOfPose[pose], covered);
                long first = cells.points[cell] + templates.get(pose).toFirstInReading;
                if (!coloured || geometry.colours().allow(poses.get(pose), first) && !isListed(placement, all)) {
                    all.add(placement);
                    size += covered.length;
                }
            }
            if (geometry.optional().has(cells.points[cell])) {
                all.add(new Placement(blank, new int[] {cell}));
                optional++;
            }
            if (size > MAX_SIZE) {
                throw InputException.limit("the ways to lay these pieces on this board cover more than the limit of "
                                + Words.count(MAX_SIZE, "cell") + " in all")
                        .in("pieces");
            }
            MemoryLimit.check(MemoryLimit.bytesOf(all.size(), size));
        }
        List<PieceKind> toLay = new ArrayList<>(kinds.toLay);
        if (optional > 0) {
            toLay.add(blanks(optional));
        }
        problem = new CoverProblem(cells.count, cells.neighbours(), cells.isThin(), toLay, all);
    }

    /**
     * Returns whether the list ends with the same placement. A coloured piece can cover the same cells in several
     * orientations, and those are not different solutions.
     */
    private static boolean isListed(Placement placement, List<Placement> all) {
        for (int i = all.size() - 1; i >= 0 && all.get(i).cells[0] == placement.cells[0]; i--) {
            if (all.get(i).kind == placement.kind && Arrays.equals(all.get(i).cells, placement.cells)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the kind for the cells that stay empty. If the pieces' counts are fixed, the number of blanks is too. */
    private PieceKind blanks(int optional) {
        long over = cells.count;
        for (PieceKind kind : kinds.toLay) {
            if (!kind.isExact()) {
                return new PieceKind(0, PuzzleGeometry.ANY, 1, true);
            }
            over -= (long) kind.least() * kind.area();
        }
        int blanks = (int) Math.max(0, Math.min(optional, over));
        return blanks == 0 ? new PieceKind(0, PuzzleGeometry.ANY, 1, true) : new PieceKind(blanks, blanks, 1, true);
    }

    public CoverProblem problem() {
        return problem;
    }

    /**
     * Returns the placements that the quick checks do not rule out, or empty if a check proves that there is no cover.
     */
    public Optional<BitSet> usable() {
        if (ColouringFilter.supports(this)) {
            return Optional.of(ColouringFilter.usablePlacements(this));
        }
        return ImpossibilityChecks.find(this).isPresent() ? Optional.empty() : Optional.of(problem.everyPlacement());
    }

    /** Returns the symmetries of the puzzle, without the identity. */
    public List<Symmetry> symmetries() {
        if (symmetries == null) {
            Symmetries finder = new Symmetries(this);
            symmetries = finder.all(finder.mirrorsByDefault());
        }
        return symmetries;
    }

    /** Returns the symmetries of the puzzle with or without its reflections, and without the identity. */
    public List<Symmetry> symmetries(boolean mirrors) {
        Symmetries finder = new Symmetries(this);
        return mirrors == finder.mirrorsByDefault() ? symmetries() : finder.all(mirrors);
    }

    /** Returns whether a placement lays a piece, rather than leaving a cell empty. */
    public boolean isPiece(int number) {
        return problem.placements[number].kind < kinds.toLay.size();
    }

    /** Returns the cells of a placement, in the board's coordinates. */
    public Cells cellsOf(int number) {
        int[] covered = problem.placements[number].cells;
        long[] points = new long[covered.length];
        Arrays.setAll(points, i -> cells.points[covered[i]]);
        return geometry.board().with(points);
    }

    /** Returns the pieces that a cover lays, in the order of its placements. */
    public List<PuzzleGeometry.Laid> pieces(int[] cover) {
        int[] counts = new int[kinds.toLay.size() + 1];
        for (int number : cover) {
            counts[problem.placements[number].kind]++;
        }
        List<Iterator<Integer>> parts = new ArrayList<>();
        for (int kind = 0; kind < kinds.toLay.size(); kind++) {
            parts.add(kinds.assignParts(kind, counts[kind]).iterator());
        }
        List<PuzzleGeometry.Laid> laid = new ArrayList<>();
        for (int number : cover) {
            if (isPiece(number)) {
                laid.add(new PuzzleGeometry.Laid(
                        parts.get(problem.placements[number].kind).next(), cellsOf(number)));
            }
        }
        return laid;
    }
}
