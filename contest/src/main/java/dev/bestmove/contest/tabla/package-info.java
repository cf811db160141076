/** tabla: the best swap on a match-3 board. */
@NullMarked
package dev.bestmove.contest.tabla;

import org.jspecify.annotations.NullMarked;
