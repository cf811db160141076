/** Start at {@link dev.bestmove.match3.Match3}, or play move by move with a {@link dev.bestmove.match3.Game}. */
@NullMarked
package dev.bestmove.match3;

import org.jspecify.annotations.NullMarked;
