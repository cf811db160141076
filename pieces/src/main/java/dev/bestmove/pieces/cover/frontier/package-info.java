/** The search and the counter that fill the cells in order, and cache what they learn. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.cover.frontier;

import org.jspecify.annotations.NullMarked;
