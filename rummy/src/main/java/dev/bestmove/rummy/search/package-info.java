/** Finds the best melds for a problem. Start at {@link dev.bestmove.rummy.search.Solver}. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.search;

import org.jspecify.annotations.NullMarked;
