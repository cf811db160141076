/** Names cards, reads them, and says what is wrong with those that were given. Not part of the API. */
@NullMarked
package dev.bestmove.rummy.text;

import org.jspecify.annotations.NullMarked;
