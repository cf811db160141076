/** The {@code match3.*} operations, and rules and levels as records. */
@NullMarked
package dev.bestmove.api.match3;

import org.jspecify.annotations.NullMarked;
