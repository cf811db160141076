/** The bots for Rummikub. */
@NullMarked
package dev.bestmove.rummy.bots.table;

import org.jspecify.annotations.NullMarked;
