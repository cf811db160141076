package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.geometry.Stacking;
import dev.bestmove.pieces.text.Drawing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An arrangement of pieces on a puzzle's board: a full solution, or a partly filled board. Immutable. */
public final class Packing {
    private final Puzzle puzzle;
    final List<PuzzleGeometry.Laid> pieces;
    private final List<LaidPiece> laid;
    /** For each cell of the board, in reading order, the index in {@code laid} of the piece on it, or -1. */
    private final int[] laidAt;

    Packing(Puzzle puzzle, List<PuzzleGeometry.Laid> pieces) {
        this.puzzle = puzzle;
        this.pieces = List.copyOf(pieces);
        Cells board = puzzle.board().cells;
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

    /** Returns the puzzle that this arrangement belongs to. */
    public Puzzle puzzle() {
        return puzzle;
    }

    /** Returns the pieces on the board. The pieces that the puzzle had already placed come first. */
    public List<LaidPiece> laid() {
        return laid;
    }

    List<LaidPiece> some(BitSet indexes) {
        List<LaidPiece> some = new ArrayList<>();
        for (int index = indexes.nextSetBit(0); index >= 0; index = indexes.nextSetBit(index + 1)) {
            some.add(laid.get(index));
        }
        return some;
    }

    /**
     * Returns the pieces in steps in which to stack them. Each comes after the pieces that it rests on. Pieces that
     * rest on each other share a step. This is the way to build a pile of balls. For cubes, use {@link
     * Pieces#takeApart}.
     */
    public List<List<LaidPiece>> stackingOrder() {
        return new Stacking(puzzle.geometry, pieces)
                .order(0).stream().map(this::some).toList();
    }

    /**
     * Returns the index in {@link Puzzle#pieces()} of the piece that covers a cell, or -1 if no piece does. Coordinates
     * count from 0, and a flat board has only layer 0.
     */
    public int pieceAt(int layer, int row, int column) {
        int index = puzzle.board().frames(layer, row, column) ? indexAt(Point.of(layer, row, column)) : -1;
        return index < 0 ? -1 : laid.get(index).piece();
    }

    private int indexAt(long point) {
        int cell = puzzle.board().cells.indexOf(point);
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
     * Returns a drawing of the board, which {@link Puzzle.Builder#placed} can read back. Each cell shows its piece's
     * label, or {@code .} if it is empty. Spaces separate the cells, and a line {@code --} separates the layers.
     */
    @Override
    public String toString() {
        return Drawing.of(puzzle.board().cells, " ", point -> {
            int index = indexAt(point);
            return index < 0 ? "." : laid.get(index).label();
        });
    }
}
