/**
 * Turns the melds that a search found into a playable turn: which physical card goes where, and the steps that move it
 * there. Start at {@link dev.bestmove.rummy.steps.TurnFinder}. Not part of the API.
 */
@NullMarked
package dev.bestmove.rummy.steps;

import org.jspecify.annotations.NullMarked;
