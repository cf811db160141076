/** Whole deals: what is known to whom, what may be done, and who scores. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.referee;

import org.jspecify.annotations.NullMarked;
