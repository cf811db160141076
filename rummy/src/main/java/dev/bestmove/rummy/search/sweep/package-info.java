/**
 * Two dynamic programs that meld a pool of cards rank by rank. Not part of the API.
 *
 * <p>{@link dev.bestmove.rummy.search.sweep.GeneralSweep} handles any rules, and
 * {@link dev.bestmove.rummy.search.sweep.FourSuitSweep} is a faster version for up to four suits. The parent package's
 * comment defines the terms.
 */
@NullMarked
package dev.bestmove.rummy.search.sweep;

import org.jspecify.annotations.NullMarked;
