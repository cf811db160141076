/** Uses a board's symmetries to shorten a count, and to count covers up to symmetry. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.cover.symmetry;

import org.jspecify.annotations.NullMarked;
