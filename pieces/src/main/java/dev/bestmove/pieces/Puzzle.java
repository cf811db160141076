package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.FlatPuzzle;
import dev.bestmove.pieces.text.PuzzleReader;
import java.util.List;

/** A board, the pieces that must cover it exactly, and how they may be laid. Immutable. */
public final class Puzzle {
    private final List<Piece> pieces;
    private final Shape board;
    private final boolean flip;
    private final boolean turn;

    private Puzzle(List<Piece> pieces, Shape board, boolean flip, boolean turn) {
        this.pieces = pieces;
        this.board = board;
        this.flip = flip;
        this.turn = turn;
    }

    /**
     * A puzzle whose pieces may be turned and flipped.
     *
     * @param pieces {@code pentominoes}, {@code tetrominoes}, skyline numbers, or drawings with a blank line between
     * @param board {@code 6x10} (rows by columns), or a drawing
     */
    public static Puzzle of(String pieces, String board) {
        List<Piece> read = PuzzleReader.pieces(pieces).stream()
                .map(piece -> new Piece(piece.label(), new Shape(piece.squares())))
                .toList();
        return new Puzzle(read, new Shape(PuzzleReader.board(board)), true, true);
    }

    FlatPuzzle flat() {
        return new FlatPuzzle(
                board.squares,
                pieces.stream().map(piece -> piece.shape().squares).toList(),
                flip,
                turn);
    }

    String label(int piece) {
        return pieces.get(piece).label();
    }

    /** The same puzzle, with flipping pieces over, left to right, allowed or not. */
    public Puzzle withFlip(boolean flip) {
        return new Puzzle(pieces, board, flip, turn);
    }

    /** The same puzzle, with turning pieces allowed or not. */
    public Puzzle withTurn(boolean turn) {
        return new Puzzle(pieces, board, flip, turn);
    }

    /** The pieces, in the order given. */
    public List<Piece> pieces() {
        return pieces;
    }

    /** The board. */
    public Shape board() {
        return board;
    }

    /** Whether pieces may be flipped over. */
    public boolean flip() {
        return flip;
    }

    /** Whether pieces may be turned. */
    public boolean turn() {
        return turn;
    }
}
