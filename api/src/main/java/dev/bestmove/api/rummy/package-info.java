/** The {@code rummy.*} operations, and rules as a record. */
@NullMarked
package dev.bestmove.api.rummy;

import org.jspecify.annotations.NullMarked;
