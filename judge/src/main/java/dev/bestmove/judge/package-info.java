/** Writes a task in the {@link dev.bestmove.judge.Format} of a judge, and reads its tests back. */
@NullMarked
package dev.bestmove.judge;

import org.jspecify.annotations.NullMarked;
