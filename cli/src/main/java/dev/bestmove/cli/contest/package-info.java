/** The {@code contest} commands, which solve, check, test and package the olympiad tasks. */
@NullMarked
package dev.bestmove.cli.contest;

import org.jspecify.annotations.NullMarked;
