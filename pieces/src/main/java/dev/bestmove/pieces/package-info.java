/**
 * The API for piece-fitting puzzles. Describe a packing puzzle with {@link dev.bestmove.pieces.Puzzle}, and solve it
 * with {@link dev.bestmove.pieces.Pieces}, which also counts the pairs of skyline pieces that fit together.
 */
@NullMarked
package dev.bestmove.pieces;

import org.jspecify.annotations.NullMarked;
