/**
 * Lists and counts exact covers of numbered cells. This package and its subpackages know nothing about rows, columns or
 * dimensions. {@code SolverChoice} decides which algorithm runs. Not part of the API.
 */
@NullMarked
package dev.bestmove.pieces.cover;

import org.jspecify.annotations.NullMarked;
