package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Piece;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.util.List;
import java.util.Optional;

/** The fields of a puzzle. */
public record Setting(
        PieceList pieces,
        String board,
        Optional<String> use,
        Optional<String> placed,
        Optional<String> labels,
        Optional<List<String>> leave,
        Optional<Boolean> flip,
        Optional<Boolean> turn)
        implements Inlined {
    /** A search lists up to eight placements for each piece and cell, and a shared server needs room for several. */
    private static final int MOST_SHARED_SIZE = 30_000;

    /** The same for the cells of those placements. */
    private static final int MOST_SHARED_CELLS = 1 << 20;

    public Puzzle puzzle() {
        Puzzle.Builder builder = Puzzle.builder();
        pieces.addTo(builder, Words.choose("use", use.orElse("all"), PieceList.Use.values()));
        return builder.board(board)
                .placed(placed.orElse(""))
                .labels(labels.orElse(""))
                .leave(leave.orElse(List.of()))
                .flip(flip.orElse(true))
                .turn(turn.orElse(true))
                .build();
    }

    Puzzle puzzle(Allowance allowance) {
        Puzzle puzzle = puzzle();
        if (allowance.shared()) {
            List<Shape> shapes =
                    puzzle.pieces().stream().map(Piece::shape).distinct().toList();
            // A solid has three times as many ways to lie.
            boolean solid = puzzle.board().layers() > 1;
            long cells = puzzle.board().area() * (solid ? 3L : 1L);
            refuseAbove(MOST_SHARED_SIZE, shapes.size() * cells, "the different pieces", solid);
            refuseAbove(
                    MOST_SHARED_CELLS,
                    shapes.stream().mapToLong(Shape::area).sum() * cells,
                    "the cells of the different pieces",
                    solid);
        }
        return puzzle;
    }

    private static void refuseAbove(int most, long size, String what, boolean solid) {
        if (size > most) {
            throw InputException.limit("over HTTP, " + what + " times the board's cells may be "
                            + Words.number(solid ? most / 3 : most) + " at most")
                    .in("pieces");
        }
    }

    Optional<String> note(Puzzle puzzle) {
        return PiecesOps.noteOnHeights(pieces.text())
                .filter(note ->
                        puzzle.pieces().stream().allMatch(piece -> piece.shape().columns() == 1));
    }
}
