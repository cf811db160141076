/** A position as the searches take it: immutable, and in plain numbers. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.problem;

import org.jspecify.annotations.NullMarked;
