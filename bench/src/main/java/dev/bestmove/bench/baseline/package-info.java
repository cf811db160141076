/** Other ways to do bestmove's jobs, which bestmove is timed against, and the inputs that they need. */
@NullMarked
package dev.bestmove.bench.baseline;

import org.jspecify.annotations.NullMarked;
