/**
 * One class for each kind of rummy game and each match format. {@link dev.bestmove.rummy.games.Games} picks the one
 * that a set of rules describes. Not part of the API.
 */
@NullMarked
package dev.bestmove.rummy.games;

import org.jspecify.annotations.NullMarked;
