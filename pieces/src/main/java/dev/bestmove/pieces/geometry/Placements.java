package dev.bestmove.pieces.geometry;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.CoverProblem;
import dev.bestmove.pieces.cover.Placement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every way to lay a puzzle's pieces on its board, as a {@link CoverProblem}, and the way back from a cover to a
 * picture.
 */
public final class Placements {
    final FlatPuzzle puzzle;
    final BoardCells cells;

    /**
     * For each kind, the indexes of its pieces in the puzzle. Identical pieces are one kind, so they don't multiply the
     * work.
     */
    final List<List<Integer>> piecesOfKind = new ArrayList<>();

    private final List<Integer> kindOfPose = new ArrayList<>();
    private final CoverProblem problem;

    /** The areas must be equal. If the check stops the work, some placements are missing, and none may be used. */
    public Placements(FlatPuzzle puzzle, StopCheck stop) {
        this.puzzle = puzzle;
        cells = new BoardCells(puzzle.board());
        Map<Set<Squares>, List<Integer>> byPoses = new LinkedHashMap<>();
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            Set<Squares> poses = new LinkedHashSet<>();
            for (Motion motion : Motion.allowed(puzzle.flip(), puzzle.turn())) {
                poses.add(puzzle.pieces().get(piece).after(motion));
            }
            byPoses.computeIfAbsent(poses, key -> new ArrayList<>()).add(piece);
        }
        List<List<Placement>> startingAt = Stream.<List<Placement>>generate(ArrayList::new)
                .limit(cells.count)
                .toList();
        List<CoverProblem.Kind> kinds = new ArrayList<>();
        byPoses.forEach((poses, pieces) -> {
            poses.stream()
                    .takeWhile(pose -> !stop.spend(cells.count * pose.area()))
                    .forEach(pose -> addPose(pose, startingAt));
            Squares shape = puzzle.pieces().get(pieces.get(0));
            kinds.add(new CoverProblem.Kind(pieces.size(), shape.area(), shape.connected()));
            piecesOfKind.add(pieces);
        });
        problem = new CoverProblem(
                cells.neighbours, cells.rectangular && cells.shortSide <= 8, kinds, kindOfPose, startingAt);
    }

    private void addPose(Squares pose, List<List<Placement>> startingAt) {
        int[][] squares = pose.moved(Motion.NONE);
        int[] covered = new int[squares.length];
        for (int cell = 0; cell < cells.count; cell++) {
            boolean fits = true;
            for (int i = 0; fits && i < covered.length; i++) {
                covered[i] =
                        cells.at(cells.row[cell] + squares[i][0], cells.column[cell] + squares[i][1] - squares[0][1]);
                fits = covered[i] >= 0;
            }
            if (fits) {
                Placement placement = new Placement(piecesOfKind.size(), kindOfPose.size(), covered);
                startingAt.get(placement.cell(0)).add(placement);
            }
        }
        kindOfPose.add(piecesOfKind.size());
    }

    public CoverProblem problem() {
        return problem;
    }

    /** Where each symmetry of the board takes each cell, leaving out the one that moves nothing. */
    public List<int[]> symmetries() {
        return Motion.allowed(puzzle.flip(), true).stream()
                .filter(motion -> !motion.equals(Motion.NONE))
                .flatMap(motion -> cells.symmetry(motion).stream())
                .toList();
    }

    /** For each square of the board's frame in reading order, the index of the piece that a cover puts there. */
    public int[] picture(int[] cover) {
        int columns = puzzle.board().columns();
        int[] pieceAt = new int[puzzle.board().rows() * columns];
        int[] used = new int[piecesOfKind.size()];
        for (int number : IntStream.of(cover).sorted().toArray()) {
            Placement placement = problem.placements().get(number);
            int piece = piecesOfKind.get(placement.kind()).get(used[placement.kind()]++);
            for (int i = 0; i < placement.size(); i++) {
                pieceAt[cells.row[placement.cell(i)] * columns + cells.column[placement.cell(i)]] = piece;
            }
        }
        return pieceAt;
    }
}
