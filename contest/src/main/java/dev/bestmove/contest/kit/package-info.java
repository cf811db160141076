/**
 * The code that the tasks share: reading inputs and outputs, shrinking inputs, and test groups. Not part of the API.
 */
@NullMarked
package dev.bestmove.contest.kit;

import org.jspecify.annotations.NullMarked;
