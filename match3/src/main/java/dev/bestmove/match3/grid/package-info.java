/** The board as bit planes. */
@NullMarked
package dev.bestmove.match3.grid;

import org.jspecify.annotations.NullMarked;
