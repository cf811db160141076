/**
 * The board as bit planes, and what one swap does to it. Start at {@link dev.bestmove.match3.engine.GameState}. Not
 * part of the API.
 */
@NullMarked
package dev.bestmove.match3.engine;

import org.jspecify.annotations.NullMarked;
