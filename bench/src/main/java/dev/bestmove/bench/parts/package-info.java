/** The parts that {@code bench/run} can run. Each one prints one or more tables of docs/performance.md. */
@NullMarked
package dev.bestmove.bench.parts;

import org.jspecify.annotations.NullMarked;
