package dev.bestmove.pieces;

/**
 * A piece to pack.
 *
 * @param label its name, which marks its cells in a solution
 * @param shape its cells
 */
public record Piece(String label, Shape shape) {}
