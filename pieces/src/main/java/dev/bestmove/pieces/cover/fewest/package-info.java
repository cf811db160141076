/** The search that branches where the fewest placements are left, and estimates of its cost. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.cover.fewest;

import org.jspecify.annotations.NullMarked;
