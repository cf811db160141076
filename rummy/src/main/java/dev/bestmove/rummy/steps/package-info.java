/** Turns the melds that a search found into a turn: which card goes where, and in what steps. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.steps;

import org.jspecify.annotations.NullMarked;
