/** The bots for gin and its variants. */
@NullMarked
package dev.bestmove.rummy.bots.knock;

import org.jspecify.annotations.NullMarked;
