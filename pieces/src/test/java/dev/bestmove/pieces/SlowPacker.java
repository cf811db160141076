package dev.bestmove.pieces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The slow twin: tries each piece each way on the first empty cell, and collects the different pictures. */
final class SlowPacker {
    record Square(int row, int column) {}

    private static final Comparator<Square> READING =
            Comparator.comparingInt(Square::row).thenComparingInt(Square::column);

    final Set<Set<Set<Square>>> pictures = new HashSet<>();
    private final Puzzle puzzle;

    SlowPacker(Puzzle puzzle) {
        this.puzzle = puzzle;
        List<Set<Set<Square>>> pieces = new ArrayList<>();
        for (Piece piece : puzzle.pieces()) {
            pieces.add(motions(puzzle.turn()).stream()
                    .map(motion -> map(squares(piece.shape()), motion))
                    .map(pose -> map(pose, shift(pose, new Square(0, 0))))
                    .collect(Collectors.toSet()));
        }
        fill(squares(puzzle.board()), pieces, new HashSet<>());
    }

    static Set<Square> squares(Shape shape) {
        return IntStream.range(0, shape.rows() * shape.columns())
                .mapToObj(i -> new Square(i / shape.columns(), i % shape.columns()))
                .filter(square -> shape.has(square.row, square.column))
                .collect(Collectors.toSet());
    }

    private static Set<Square> map(Set<Square> squares, Function<Square, Square> motion) {
        return squares.stream().map(motion).collect(Collectors.toSet());
    }

    private static Function<Square, Square> shift(Set<Square> squares, Square to) {
        Square first = Collections.min(squares, READING);
        return s -> new Square(s.row - first.row + to.row, s.column - first.column + to.column);
    }

    private List<Function<Square, Square>> motions(boolean turn) {
        List<Function<Square, Square>> motions = new ArrayList<>(List.of(s -> s));
        if (puzzle.flip()) {
            motions.add(s -> new Square(s.row, -s.column));
        }
        for (int i = 0, sides = motions.size(); turn && i < 3 * sides; i++) {
            motions.add(motions.get(i).andThen(s -> new Square(-s.column, s.row)));
        }
        return motions;
    }

    private void fill(Set<Square> empty, List<Set<Set<Square>>> pieces, Set<Set<Square>> laid) {
        if (empty.isEmpty() || pieces.isEmpty()) {
            if (empty.isEmpty() && pieces.isEmpty()) {
                pictures.add(Set.copyOf(laid));
            }
            return;
        }
        for (Set<Set<Square>> piece : new HashSet<>(pieces)) {
            List<Set<Set<Square>>> others = new ArrayList<>(pieces);
            others.remove(piece);
            for (Set<Square> pose : piece) {
                Set<Square> placed = map(pose, shift(pose, Collections.min(empty, READING)));
                if (empty.containsAll(placed)) {
                    empty.removeAll(placed);
                    laid.add(placed);
                    fill(empty, others, laid);
                    laid.remove(placed);
                    empty.addAll(placed);
                }
            }
        }
    }

    long distinct() {
        Set<Square> board = squares(puzzle.board());
        Set<Set<Set<Square>>> seen = new HashSet<>();
        long distinct = 0;
        for (Set<Set<Square>> picture : pictures) {
            distinct += seen.contains(picture) ? 0 : 1;
            for (Function<Square, Square> motion : motions(true)) {
                Function<Square, Square> back =
                        motion.andThen(shift(map(board, motion), Collections.min(board, READING)));
                seen.add(picture.stream().map(piece -> map(piece, back)).collect(Collectors.toSet()));
            }
        }
        return distinct;
    }
}
