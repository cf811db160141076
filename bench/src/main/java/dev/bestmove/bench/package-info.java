/** Each engine beside a peer or a baseline, in the same run. */
@NullMarked
package dev.bestmove.bench;

import org.jspecify.annotations.NullMarked;
