package dev.bestmove.pieces.geometry;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.CoverProblem;
import dev.bestmove.pieces.cover.Kind;
import dev.bestmove.pieces.cover.MemoryLimit;
import dev.bestmove.pieces.cover.Placement;
import dev.bestmove.pieces.cover.Symmetry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Every way to lay a puzzle's pieces on its free cells, as a {@link CoverProblem}, and the way back from a cover to
 * pieces on the board.
 */
public final class Placements {
    /** The most cells in all the placements together. Each takes some 20 bytes by the time that a search runs. */
    private static final int MAX_SIZE = 1 << 25;

    final Plan plan;
    final Kinds kinds;
    final BoardCells cells;
    private final CoverProblem problem;

    /** If the check stops the work, some placements are missing, and none may be used. */
    public Placements(Plan plan, StopCheck stop) {
        this.plan = plan;
        kinds = new Kinds(plan);
        cells = new BoardCells(plan.free());
        List<BoardCells.Stencil> stencils = new ArrayList<>();
        int[] kindOfPose =
                new int[kinds.poses.stream().mapToInt(poses -> poses.size()).sum() + 1];
        int area = 0;
        for (int kind = 0; kind < kinds.toLay.size(); kind++) {
            for (Cubes pose : kinds.toLay.get(kind).most() > 0 ? kinds.poses.get(kind) : List.<Cubes>of()) {
                kindOfPose[stencils.size()] = kind;
                stencils.add(cells.new Stencil(pose));
                area += pose.area();
            }
        }
        int blank = kinds.toLay.size();
        kindOfPose[stencils.size()] = blank;
        List<Placement> all = new ArrayList<>(Math.min(1 << 12, cells.count * stencils.size() / 2));
        int optional = 0;
        for (int cell = 0, size = 0; cell < cells.count && !stop.spend(area); cell++) {
            for (int pose = 0; pose < stencils.size(); pose++) {
                int[] covered = stencils.get(pose).at(cell);
                if (covered.length > 0) {
                    all.add(new Placement(kindOfPose[pose], pose, covered));
                    size += covered.length;
                }
            }
            if (plan.optional().has(cells.points[cell])) {
                all.add(new Placement(blank, stencils.size(), new int[] {cell}));
                optional++;
            }
            if (size > MAX_SIZE) {
                throw InputException.limit("the ways to lay these pieces on this board cover more than the limit of "
                                + Words.count(MAX_SIZE, "cell") + " in all")
                        .in("pieces");
            }
            MemoryLimit.check(MemoryLimit.bytesOf(all.size(), size));
        }
        List<Kind> toLay = new ArrayList<>(kinds.toLay);
        if (optional > 0) {
            toLay.add(blanks(optional));
        }
        int[] poses = Arrays.copyOf(kindOfPose, stencils.size() + Math.min(1, optional));
        problem = new CoverProblem(cells.count, cells.neighbours(), cells.outline(), toLay, poses, all);
    }

    /** Where the pieces are fixed, so is the number of cells that they leave empty. */
    private Kind blanks(int optional) {
        long over = cells.count;
        for (Kind kind : kinds.toLay) {
            if (!kind.isExact()) {
                return new Kind(0, Plan.ANY, 1, true);
            }
            over -= (long) kind.least() * kind.area();
        }
        int blanks = (int) Math.max(0, Math.min(optional, over));
        return blanks == 0 ? new Kind(0, Plan.ANY, 1, true) : new Kind(blanks, blanks, 1, true);
    }

    public CoverProblem problem() {
        return problem;
    }

    /** The placements that no quick argument rules out; nothing if one shows that there is no cover. */
    public Optional<BitSet> usable() {
        if (Sieve.suits(this)) {
            return Optional.of(Sieve.sifted(this));
        }
        return Obstacles.find(this).isPresent() ? Optional.empty() : Optional.of(problem.everyPlacement());
    }

    /** The symmetries of the puzzle, leaving out the one that moves nothing. */
    public List<Symmetry> symmetries() {
        return new Symmetries(this).all();
    }

    /** The pieces that a cover lays, in the order of their first cells. */
    public List<Plan.Laid> pieces(int[] cover) {
        int[] counts = new int[kinds.toLay.size() + 1];
        for (int number : cover) {
            counts[problem.placement(number).kind()]++;
        }
        List<Iterator<Integer>> parts = new ArrayList<>();
        for (int kind = 0; kind < kinds.toLay.size(); kind++) {
            parts.add(kinds.deal(kind, counts[kind]).iterator());
        }
        int[] inOrder = cover.clone();
        Arrays.sort(inOrder);
        List<Plan.Laid> laid = new ArrayList<>();
        for (int number : inOrder) {
            Placement placement = problem.placement(number);
            if (placement.kind() < parts.size()) {
                long[] points = new long[placement.size()];
                Arrays.setAll(points, i -> cells.points[placement.cell(i)]);
                laid.add(new Plan.Laid(
                        parts.get(placement.kind()).next(), plan.board().with(points)));
            }
        }
        return laid;
    }
}
