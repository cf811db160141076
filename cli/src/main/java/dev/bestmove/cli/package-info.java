/** Flags in, a call to an operation, and a drawing out. */
@NullMarked
package dev.bestmove.cli;

import org.jspecify.annotations.NullMarked;
