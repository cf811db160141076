/** The {@code pieces.*} operations, and a puzzle as a record. */
@NullMarked
package dev.bestmove.api.pieces;

import org.jspecify.annotations.NullMarked;
