/** Many games between bots, and their statistics. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.arena;

import org.jspecify.annotations.NullMarked;
