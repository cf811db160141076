/** Reads and generates the inputs of tabla, the task about the best swap on a match-3 board. Not part of the API. */
@NullMarked
package dev.bestmove.contest.tabla;

import org.jspecify.annotations.NullMarked;
