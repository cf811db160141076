/** Start at {@link dev.bestmove.rummy.Rummy} and {@link dev.bestmove.rummy.Rules}. */
@NullMarked
package dev.bestmove.rummy;

import org.jspecify.annotations.NullMarked;
