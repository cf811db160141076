/** The sweeps. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.search.sweep;

import org.jspecify.annotations.NullMarked;
