/**
 * Code that makes many moves: planning, dealing, bots, simulation, and the checks for impossible goals. This package is
 * internal.
 */
@NullMarked
package dev.bestmove.match3.play;

import org.jspecify.annotations.NullMarked;
