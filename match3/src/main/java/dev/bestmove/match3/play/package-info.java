/** What makes many moves: plans, dealing, bots and simulations. Not part of the API. */
@NullMarked
package dev.bestmove.match3.play;

import org.jspecify.annotations.NullMarked;
