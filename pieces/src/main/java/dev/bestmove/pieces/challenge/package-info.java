/** Makes and grades starting positions that have exactly one solution. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.challenge;

import org.jspecify.annotations.NullMarked;
