package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Wrappable;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Grid;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The fields that describe a packing puzzle in a request. They match the fields of a {@link PuzzleFile}. {@code name}
 * is only a title, and does not affect the puzzle.
 */
public record Setting(
        Optional<Integer> format,
        Optional<String> name,
        Optional<String> grid,
        PieceList pieces,
        Lines board,
        Optional<String> use,
        Optional<Lines> placed,
        Optional<Lines> labels,
        Optional<List<String>> leave,
        Optional<Lines> colours,
        Optional<List<Fit>> fits,
        Optional<Boolean> flip,
        Optional<Boolean> turn,
        Optional<Boolean> mirrors)
        implements Wrappable {
    /**
     * On a shared server, the limit on the number of different pieces times the board's cells. A search stores up to
     * eight placements for each piece and cell, and the server needs memory for several searches.
     */
    private static final int MAX_SHARED_SIZE = 30_000;

    /** On a shared server, the limit on the total area of the different pieces times the board's cells. */
    private static final int MAX_SHARED_CELLS = 1 << 20;

    /** A colour of a piece, and a colour of the board that it may lie on. */
    public record Fit(String piece, String board) {}

    /** Parses the fields into a puzzle. */
    public Puzzle puzzle() {
        Puzzle.Builder builder = Puzzle.builder();
        grid.ifPresent(name -> builder.grid(Words.choose("grid", name, Grid.values())));
        mirrors.ifPresent(builder::mirrors);
        fits.ifPresent(pairs -> builder.fits(
                pairs.stream().map(fit -> List.of(fit.piece, fit.board)).toList()));
        pieces.addTo(builder, Words.choose("use", use.orElse("all"), PieceList.Use.values()));
        return builder.board(board.text())
                .placed(placed.map(Lines::text).orElse(""))
                .labels(labels.map(Lines::text).orElse(""))
                .leave(leave.orElse(List.of()))
                .colours(colours.map(Lines::text).orElse(""))
                .flip(flip.orElse(true))
                .turn(turn.orElse(true))
                .build();
    }

    Puzzle puzzle(Allowance allowance) {
        Puzzle puzzle = puzzle();
        if (allowance.shared()) {
            Set<Shape> plain = new HashSet<>();
            List<Shape> shapes = new ArrayList<>();
            for (int piece = 0; piece < puzzle.pieces().size(); piece++) {
                Shape shape = puzzle.pieces().get(piece).shape();
                if (!puzzle.colours(piece).isEmpty() || plain.add(shape)) {
                    shapes.add(shape);
                }
            }
            // A piece has three times as many orientations in a solid: 24 instead of 8. Flat hexagons have 12.
            boolean solid = puzzle.board().layers() > 1 || puzzle.grid() == Grid.HEXAGON;
            long cells = puzzle.board().area() * (solid ? 3L : 1L);
            refuseAbove(MAX_SHARED_SIZE, shapes.size() * cells, "the different pieces", solid);
            refuseAbove(
                    MAX_SHARED_CELLS,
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

    /** Returns whether the board or any piece has several layers. If so, {@code flip} has no effect. */
    public static boolean isSolid(Puzzle puzzle) {
        return puzzle.board().layers() > 1
                || puzzle.pieces().stream().anyMatch(piece -> piece.shape().layers() > 1);
    }

    Optional<String> note(Puzzle puzzle) {
        Optional<String> heights = PiecesOps.noteOnHeights(pieces.text())
                .filter(note ->
                        puzzle.pieces().stream().allMatch(piece -> piece.shape().columns() == 1));
        return new Notes()
                .when(heights.isPresent(), heights::orElseThrow)
                .when(
                        !puzzle.flip() && puzzle.turn() && isSolid(puzzle),
                        () ->
                                "Forbidding flips has no effect in three dimensions, where turning a piece can turn it over.")
                .text();
    }
}
