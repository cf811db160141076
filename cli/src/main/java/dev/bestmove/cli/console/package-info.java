/** What every command uses: the streams, files, colours and shared flags. */
@NullMarked
package dev.bestmove.cli.console;

import org.jspecify.annotations.NullMarked;
