/** Reads and writes the board notation. This package is internal. */
@NullMarked
package dev.bestmove.match3.text;

import org.jspecify.annotations.NullMarked;
