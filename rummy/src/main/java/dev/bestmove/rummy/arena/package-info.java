/** Plays many games between bots, and collects their results. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.arena;

import org.jspecify.annotations.NullMarked;
