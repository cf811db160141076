/** The {@code contest.*} operations, with their request and reply records. */
@NullMarked
package dev.bestmove.api.contest;

import org.jspecify.annotations.NullMarked;
