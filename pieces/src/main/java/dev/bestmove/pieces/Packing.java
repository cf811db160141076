package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.text.Drawing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pieces on a puzzle's board. Immutable. */
public final class Packing {
    private final Puzzle puzzle;
    private final List<LaidPiece> laid;
    /** For each cell of the board in reading order, the index of what is laid on it, or -1. */
    private final int[] laidAt;

    Packing(Puzzle puzzle, List<PuzzleGeometry.Laid> pieces) {
        this.puzzle = puzzle;
        Cubes board = puzzle.board().cubes;
        laidAt = new int[board.area()];
        Arrays.fill(laidAt, -1);
        int[] copies = new int[puzzle.pieces().size()];
        pieces.forEach(piece -> copies[piece.part()]++);
        int[] numbered = new int[copies.length];
        List<LaidPiece> labelled = new ArrayList<>();
        for (PuzzleGeometry.Laid piece : pieces) {
            for (int i = 0; i < piece.cells().area(); i++) {
                laidAt[board.indexOf(piece.cells().point(i))] = labelled.size();
            }
            String name = puzzle.pieces().get(piece.part()).label();
            String label = copies[piece.part()] > 1 ? name + ":" + ++numbered[piece.part()] : name;
            labelled.add(new LaidPiece(piece.part(), label, new Shape(piece.cells())));
        }
        laid = List.copyOf(labelled);
    }

    /** The puzzle whose board this is. */
    public Puzzle puzzle() {
        return puzzle;
    }

    /** The pieces: first those that were placed at the start, and then the others. */
    public List<LaidPiece> laid() {
        return laid;
    }

    /** The index in {@link Puzzle#pieces()} of the piece on a cell, counted from 0; -1 if none. */
    public int pieceAt(int layer, int row, int column) {
        int index = puzzle.board().frames(layer, row, column) ? indexAt(Point.of(layer, row, column)) : -1;
        return index < 0 ? -1 : laid.get(index).piece();
    }

    private int indexAt(long point) {
        int cell = puzzle.board().cubes.indexOf(point);
        return cell < 0 ? -1 : laidAt[cell];
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Packing that && laid.equals(that.laid) && puzzle.equals(that.puzzle);
    }

    @Override
    public int hashCode() {
        return laid.hashCode();
    }

    /**
     * The drawing: a label or {@code .} for each cell, with a space between cells and a line {@code --} between layers.
     * {@link Puzzle.Builder#placed} reads it.
     */
    @Override
    public String toString() {
        return Drawing.of(puzzle.board().cubes, " ", point -> {
            int index = indexAt(point);
            return index < 0 ? "." : laid.get(index).label();
        });
    }
}
