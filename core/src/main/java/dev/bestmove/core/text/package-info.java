/** Readers of text as people type and save it, which know no game. Not part of the API. */
@NullMarked
package dev.bestmove.core.text;

import org.jspecify.annotations.NullMarked;
