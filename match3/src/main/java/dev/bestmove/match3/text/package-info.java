/** Reads and writes boards. Not part of the API. */
@NullMarked
package dev.bestmove.match3.text;

import org.jspecify.annotations.NullMarked;
