/**
 * Parses and prints cards, and validates hands and tables. Start at {@link dev.bestmove.rummy.text.CardReader} and
 * {@link dev.bestmove.rummy.text.PositionCheck}. Not part of the API.
 */
@NullMarked
package dev.bestmove.rummy.text;

import org.jspecify.annotations.NullMarked;
