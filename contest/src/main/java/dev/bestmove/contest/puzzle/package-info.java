/** puzzle: count the pairs of pieces that form a rectangle. */
@NullMarked
package dev.bestmove.contest.puzzle;

import org.jspecify.annotations.NullMarked;
