/** The entry points of the benchmarks and of the fuzzer. The script {@code bench/run} starts both. */
@NullMarked
package dev.bestmove.bench;

import org.jspecify.annotations.NullMarked;
