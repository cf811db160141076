package dev.bestmove.pieces;

import dev.bestmove.core.internal.Words;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Quick arguments that a puzzle has no solution. */
final class Obstacles {
    private Obstacles() {}

    static Optional<String> find(Placements placements) {
        Cells cells = placements.cells;
        if (placements.piecesArea() != cells.count) {
            return Optional.of("the areas differ: the pieces have " + Words.count(placements.piecesArea(), "square")
                    + " and the board has " + Words.number(cells.count));
        }
        BitSet placed = new BitSet();
        BitSet covered = new BitSet();
        for (Placements.Placement placement : placements.all) {
            placed.set(placement.kind);
            for (int cell : placement.cells) {
                covered.set(cell);
            }
        }
        int kind = placed.nextClearBit(0);
        if (kind < placements.kinds.size()) {
            Piece piece =
                    placements.puzzle.pieces().get(placements.kinds.get(kind).get(0));
            return Optional.of("piece " + piece.label() + " fits nowhere on the board");
        }
        int cell = covered.nextClearBit(0);
        if (cell < cells.count) {
            return Optional.of(
                    "no piece can cover row " + (cells.row[cell] + 1) + ", column " + (cells.column[cell] + 1));
        }
        return colouring(placements.puzzle);
    }

    /** Each piece covers a fixed surplus of one chessboard colour or the other; some choice must add up. */
    private static Optional<String> colouring(Puzzle puzzle) {
        Set<Integer> sums = Set.of(0);
        for (Piece piece : puzzle.pieces()) {
            int surplus = piece.shape().imbalance();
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
