/** The bit-mask solver. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.search.mask;

import org.jspecify.annotations.NullMarked;
