/**
 * Lists and counts exact covers of numbered cells. This package and its subpackages know nothing about rows, columns or
 * dimensions. {@code SolverChoice} decides how to count, and {@code CoverFinder} how to find one cover. Not part of the
 * API.
 */
@NullMarked
package dev.bestmove.pieces.cover;

import org.jspecify.annotations.NullMarked;
