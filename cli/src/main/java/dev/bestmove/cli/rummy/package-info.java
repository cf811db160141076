/** The {@code rummy} commands, and the classes that print their results. */
@NullMarked
package dev.bestmove.cli.rummy;

import org.jspecify.annotations.NullMarked;
