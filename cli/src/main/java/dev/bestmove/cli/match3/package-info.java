/** The {@code match3} commands, and their output as text, CSV and HTML. */
@NullMarked
package dev.bestmove.cli.match3;

import org.jspecify.annotations.NullMarked;
