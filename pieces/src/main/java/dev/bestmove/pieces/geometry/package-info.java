/** Shapes and their motions, and how a puzzle of them becomes an exact cover. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.geometry;

import org.jspecify.annotations.NullMarked;
