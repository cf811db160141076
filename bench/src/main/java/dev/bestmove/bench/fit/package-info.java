/** Trains the networks of the {@code expert} bot. */
@NullMarked
package dev.bestmove.bench.fit;

import org.jspecify.annotations.NullMarked;
