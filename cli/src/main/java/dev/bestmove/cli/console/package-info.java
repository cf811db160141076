/** What all commands share: the standard streams, input and output files, colours, and common flags. */
@NullMarked
package dev.bestmove.cli.console;

import org.jspecify.annotations.NullMarked;
