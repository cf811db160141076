package dev.bestmove.pieces;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every way to lay a piece on the board, numbered in order of first cell. Identical pieces are one kind, so they don't
 * multiply the work; a pose is one way round of one kind.
 */
final class Placements {
    final Puzzle puzzle;
    final Cells cells;
    /** For each kind, the indexes of its pieces in the puzzle. */
    final List<List<Integer>> kinds = new ArrayList<>();

    final List<Integer> kindOfPose = new ArrayList<>();
    final List<Placement> all = new ArrayList<>();
    /** The placements that start at a cell are those from {@code firstAt[cell]} to before the next cell's. */
    final int[] firstAt;

    /** A pose at a place. Its cells are in ascending order. */
    static final class Placement {
        final int kind;
        final int pose;
        final int[] cells;

        Placement(int kind, int pose, int[] cells) {
            this.kind = kind;
            this.pose = pose;
            this.cells = cells;
        }
    }

    /** If the check stops the work, some are missing, and none may be used. */
    Placements(Puzzle puzzle, StopCheck stop) {
        this.puzzle = puzzle;
        cells = new Cells(puzzle.board());
        firstAt = new int[cells.count + 1];
        if (piecesArea() != cells.count) {
            return;
        }
        Map<Set<Shape>, List<Integer>> byPoses = new LinkedHashMap<>();
        for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
            Set<Shape> poses = new LinkedHashSet<>();
            for (Motion motion : Motion.allowed(puzzle.flip(), puzzle.turn())) {
                poses.add(puzzle.pieces().get(piece).shape().after(motion));
            }
            byPoses.computeIfAbsent(poses, key -> new ArrayList<>()).add(piece);
        }
        List<List<Placement>> startingAt = Stream.<List<Placement>>generate(ArrayList::new)
                .limit(cells.count)
                .toList();
        byPoses.forEach((poses, pieces) -> {
            poses.stream()
                    .takeWhile(pose -> !stop.spend(cells.count * pose.area()))
                    .forEach(pose -> addPose(pose, startingAt));
            kinds.add(pieces);
        });
        for (int cell = 0; cell < cells.count; cell++) {
            all.addAll(startingAt.get(cell));
            firstAt[cell + 1] = all.size();
        }
    }

    private void addPose(Shape pose, List<List<Placement>> startingAt) {
        int[][] squares = pose.moved(Motion.NONE);
        for (int cell = 0; cell < cells.count; cell++) {
            int[] covered = new int[squares.length];
            boolean fits = true;
            for (int i = 0; fits && i < covered.length; i++) {
                covered[i] =
                        cells.at(cells.row[cell] + squares[i][0], cells.column[cell] + squares[i][1] - squares[0][1]);
                fits = covered[i] >= 0;
            }
            if (fits) {
                Arrays.sort(covered);
                startingAt.get(covered[0]).add(new Placement(kinds.size(), kindOfPose.size(), covered));
            }
        }
        kindOfPose.add(kinds.size());
    }

    int piecesArea() {
        return puzzle.pieces().stream().mapToInt(piece -> piece.shape().area()).sum();
    }

    /** How many pieces there are of each kind. */
    int[] stock() {
        return kinds.stream().mapToInt(List::size).toArray();
    }

    /** The placement that a symmetry of the board makes of this one, or -1 if the piece may not lie that way. */
    int image(int placement, int[] symmetry) {
        Placement from = all.get(placement);
        int[] moved = new int[from.cells.length];
        Arrays.setAll(moved, i -> symmetry[from.cells[i]]);
        Arrays.sort(moved);
        for (int other = firstAt[moved[0]]; other < firstAt[moved[0] + 1]; other++) {
            if (Arrays.equals(all.get(other).cells, moved)) {
                return other;
            }
        }
        return -1;
    }

    Packing packing(int[] chosen) {
        int columns = puzzle.board().columns();
        int[] pieceAt = new int[puzzle.board().rows() * columns];
        int[] used = new int[kinds.size()];
        for (int number : IntStream.of(chosen).sorted().toArray()) {
            Placement placement = all.get(number);
            int piece = kinds.get(placement.kind).get(used[placement.kind]++);
            for (int cell : placement.cells) {
                pieceAt[cells.row[cell] * columns + cells.column[cell]] = piece;
            }
        }
        return new Packing(puzzle, pieceAt);
    }
}
