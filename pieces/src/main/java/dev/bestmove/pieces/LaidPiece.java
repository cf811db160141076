package dev.bestmove.pieces;

/**
 * A piece on the board.
 *
 * @param piece its index in {@link Puzzle#pieces()}
 * @param label what marks it in a drawing: its name, with a number as in {@code L:2} if the drawing has several
 * @param cells the cells that it covers, in the board's frame
 */
public record LaidPiece(int piece, String label, Shape cells) {}
