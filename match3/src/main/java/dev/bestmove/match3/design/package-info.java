/**
 * Makes new levels from a template. {@link dev.bestmove.match3.design.Designer} runs the search, and its comment
 * describes the method.
 */
@NullMarked
package dev.bestmove.match3.design;

import org.jspecify.annotations.NullMarked;
