package dev.bestmove.pieces;

/**
 * A piece at a particular place on the board.
 *
 * @param piece the piece's index in {@link Puzzle#pieces()}
 * @param label the text that marks it in a drawing. This is the piece's name, followed by a number, as in {@code L:2},
 *     if several copies are on the board
 * @param cells the cells that it covers, in the board's coordinates
 */
public record LaidPiece(int piece, String label, Shape cells) {}
