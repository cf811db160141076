/** The {@code rummy} commands and their drawings. */
@NullMarked
package dev.bestmove.cli.rummy;

import org.jspecify.annotations.NullMarked;
