/** The {@code contest} commands and their drawings. */
@NullMarked
package dev.bestmove.cli.contest;

import org.jspecify.annotations.NullMarked;
