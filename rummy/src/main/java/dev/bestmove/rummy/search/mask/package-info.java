/**
 * The bit-mask solver, for decks like those of Rummikub, Okey and Indian rummy. Not part of the API.
 *
 * <p>Start at {@link dev.bestmove.rummy.search.mask.MaskSolver}. Every card is called a tile here. The parent package's
 * comment defines the other terms.
 */
@NullMarked
package dev.bestmove.rummy.search.mask;

import org.jspecify.annotations.NullMarked;
