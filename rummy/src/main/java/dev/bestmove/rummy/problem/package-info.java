/**
 * A rummy position in the form that the solvers take: immutable, with cards as plain numbers. Start at
 * {@link dev.bestmove.rummy.problem.Problem}. Not part of the API.
 */
@NullMarked
package dev.bestmove.rummy.problem;

import org.jspecify.annotations.NullMarked;
