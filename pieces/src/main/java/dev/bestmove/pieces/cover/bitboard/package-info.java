/** The breadth-first counter for boards of at most 64 cells, whose cells fit in one long. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.cover.bitboard;

import org.jspecify.annotations.NullMarked;
