/** Counts and lists the skyline pieces that fit each other. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.skyline;

import org.jspecify.annotations.NullMarked;
