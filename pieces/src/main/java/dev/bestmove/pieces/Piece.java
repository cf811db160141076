package dev.bestmove.pieces;

/**
 * One of the pieces of a packing puzzle.
 *
 * @param label the piece's name, which marks its cells in a solution
 * @param shape the piece's cells
 */
public record Piece(String label, Shape shape) {}
