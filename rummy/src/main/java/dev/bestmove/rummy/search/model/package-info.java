/**
 * The data that the rummy solvers share. Not part of the API.
 *
 * <p>A solver reads a {@link dev.bestmove.rummy.search.model.CardPool} and writes a
 * {@link dev.bestmove.rummy.search.model.Layout}, which {@link dev.bestmove.rummy.search.model.MeldBuilder} turns into
 * melds. The parent package's comment defines the terms.
 */
@NullMarked
package dev.bestmove.rummy.search.model;

import org.jspecify.annotations.NullMarked;
