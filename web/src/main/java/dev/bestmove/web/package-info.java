/** The HTTP server behind {@code bestmove serve}. No request can make it read a user's file or run a program. */
@NullMarked
package dev.bestmove.web;

import org.jspecify.annotations.NullMarked;
