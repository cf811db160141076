/** What the tasks are built from. */
@NullMarked
package dev.bestmove.contest.kit;

import org.jspecify.annotations.NullMarked;
