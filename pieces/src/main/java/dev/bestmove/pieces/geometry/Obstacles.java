package dev.bestmove.pieces.geometry;

import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.cover.Placement;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Quick arguments that a puzzle has no solution. */
public final class Obstacles {
    private Obstacles() {}

    /** This one comes first, since there are no placements unless the areas are equal. */
    public static Optional<String> inAreas(FlatPuzzle puzzle) {
        return puzzle.piecesArea() == puzzle.board().area()
                ? Optional.empty()
                : Optional.of("the areas differ: the pieces have " + Words.count(puzzle.piecesArea(), "square")
                        + " and the board has " + Words.number(puzzle.board().area()));
    }

    /** {@code labels} names a piece by its index. */
    public static Optional<String> find(Placements placements, IntFunction<String> labels) {
        BoardCells cells = placements.cells;
        BitSet placed = new BitSet();
        BitSet covered = new BitSet();
        for (Placement placement : placements.problem().placements()) {
            placed.set(placement.kind());
            for (int i = 0; i < placement.size(); i++) {
                covered.set(placement.cell(i));
            }
        }
        int kind = placed.nextClearBit(0);
        if (kind < placements.piecesOfKind.size()) {
            return Optional.of(
                    "piece " + labels.apply(placements.piecesOfKind.get(kind).get(0)) + " fits nowhere on the board");
        }
        int cell = covered.nextClearBit(0);
        if (cell < cells.count) {
            return Optional.of(
                    "no piece can cover row " + (cells.row[cell] + 1) + ", column " + (cells.column[cell] + 1));
        }
        return colouring(placements.puzzle);
    }

    /** Each piece covers a fixed surplus of one chessboard colour or the other; some choice must add up. */
    private static Optional<String> colouring(FlatPuzzle puzzle) {
        Set<Integer> sums = Set.of(0);
        for (Squares piece : puzzle.pieces()) {
            int surplus = piece.imbalance();
            sums = sums.stream()
                    .flatMap(sum -> Stream.of(sum + surplus, sum - surplus))
                    .collect(Collectors.toSet());
        }
        int surplus = Math.abs(puzzle.board().imbalance());
        int light = (puzzle.board().area() - surplus) / 2;
        return sums.contains(surplus)
                ? Optional.empty()
                : Optional.of("coloured like a chessboard, the board has " + (light + surplus)
                        + " squares of one colour and " + light + " of the other, which these pieces can never cover");
    }
}
