/** The only package that starts processes. */
@NullMarked
package dev.bestmove.stress;

import org.jspecify.annotations.NullMarked;
