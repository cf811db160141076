/**
 * Finds all the lines and all the legal swaps on a grid, with bitwise operations. Start at
 * {@link dev.bestmove.match3.scan.Scan}. This package is internal.
 */
@NullMarked
package dev.bestmove.match3.scan;

import org.jspecify.annotations.NullMarked;
