/** Counts and lists the pairs of skyline pieces that fit together. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.skyline;

import org.jspecify.annotations.NullMarked;
