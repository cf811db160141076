/**
 * The entry point and the top-level commands. A typical command builds a request from its flags, calls an operation,
 * and prints the reply. Each family's commands are in a subpackage.
 */
@NullMarked
package dev.bestmove.cli;

import org.jspecify.annotations.NullMarked;
