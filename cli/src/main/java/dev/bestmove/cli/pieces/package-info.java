/** The {@code pieces} commands and their drawings. */
@NullMarked
package dev.bestmove.cli.pieces;

import org.jspecify.annotations.NullMarked;
