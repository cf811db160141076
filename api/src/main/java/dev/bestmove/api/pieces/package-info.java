/** The {@code pieces.*} operations, with their request and reply records and the puzzle file format. */
@NullMarked
package dev.bestmove.api.pieces;

import org.jspecify.annotations.NullMarked;
