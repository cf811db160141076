/** The table of rule fields, the checks on their values, and the form that the solvers take. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.ruleset;

import org.jspecify.annotations.NullMarked;
