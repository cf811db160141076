/** The {@code match3} commands and their drawings. */
@NullMarked
package dev.bestmove.cli.match3;

import org.jspecify.annotations.NullMarked;
