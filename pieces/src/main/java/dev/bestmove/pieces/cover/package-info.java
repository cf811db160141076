/** Exact cover of numbered cells, which knows nothing of rows, columns or dimensions. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.cover;

import org.jspecify.annotations.NullMarked;
