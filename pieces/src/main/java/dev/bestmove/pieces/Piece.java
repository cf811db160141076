package dev.bestmove.pieces;

/**
 * A piece to pack.
 *
 * @param label what marks its squares in a solution
 * @param shape its squares
 */
public record Piece(String label, Shape shape) {}
