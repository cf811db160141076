/** Parses and draws pieces and boards as text. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.text;

import org.jspecify.annotations.NullMarked;
