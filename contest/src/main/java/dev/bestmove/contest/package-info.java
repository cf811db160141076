/** Start at {@link dev.bestmove.contest.Task#named}. */
@NullMarked
package dev.bestmove.contest;

import org.jspecify.annotations.NullMarked;
