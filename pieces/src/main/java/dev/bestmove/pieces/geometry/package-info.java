/** Shapes, their rotations and reflections, and the conversion of a puzzle to an exact cover. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.geometry;

import org.jspecify.annotations.NullMarked;
