/** The {@code pieces} commands, and the text and SVG pictures that they draw. */
@NullMarked
package dev.bestmove.cli.pieces;

import org.jspecify.annotations.NullMarked;
