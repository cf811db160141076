/** Times jobs in separate JVMs, compares their answers, and prints tables. It knows no game. */
@NullMarked
package dev.bestmove.bench.harness;

import org.jspecify.annotations.NullMarked;
