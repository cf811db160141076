/** The {@code contest.*} operations. */
@NullMarked
package dev.bestmove.api.contest;

import org.jspecify.annotations.NullMarked;
