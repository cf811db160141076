/** Finds lines and swaps. */
@NullMarked
package dev.bestmove.match3.scan;

import org.jspecify.annotations.NullMarked;
