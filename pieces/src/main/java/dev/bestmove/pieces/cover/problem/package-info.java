/** The exact cover problem, and the helpers that all its solvers share. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.cover.problem;

import org.jspecify.annotations.NullMarked;
