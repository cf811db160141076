/** Reads pieces and boards. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.text;

import org.jspecify.annotations.NullMarked;
