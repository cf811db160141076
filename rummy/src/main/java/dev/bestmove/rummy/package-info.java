/**
 * Finds the best play in rummy games such as Rummikub, gin, Okey and Indian rummy, and referees whole deals.
 *
 * <p>Choose a game from {@link dev.bestmove.rummy.Rules}, describe a turn as a {@link dev.bestmove.rummy.Position}, and
 * pass it to {@link dev.bestmove.rummy.Rummy}. To play a whole deal, start at {@link dev.bestmove.rummy.Deal}. The word
 * "card" also means a tile.
 */
@NullMarked
package dev.bestmove.rummy;

import org.jspecify.annotations.NullMarked;
