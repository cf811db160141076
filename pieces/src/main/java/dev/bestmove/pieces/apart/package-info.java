/** Takes solids apart by sliding their pieces. Not part of the API. */
@NullMarked
package dev.bestmove.pieces.apart;

import org.jspecify.annotations.NullMarked;
