/**
 * Reads and generates the inputs of puzzle, the task about pairs of pieces that make a rectangle. Not part of the API.
 */
@NullMarked
package dev.bestmove.contest.puzzle;

import org.jspecify.annotations.NullMarked;
