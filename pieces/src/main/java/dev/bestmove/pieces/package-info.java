/** Start at {@link dev.bestmove.pieces.Pieces}. */
@NullMarked
package dev.bestmove.pieces;

import org.jspecify.annotations.NullMarked;
