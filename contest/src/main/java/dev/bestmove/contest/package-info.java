/** The API for the contest tasks skale, puzzle and tabla. Get a task from {@link dev.bestmove.contest.Task#named}. */
@NullMarked
package dev.bestmove.contest;

import org.jspecify.annotations.NullMarked;
