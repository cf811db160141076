/**
 * The referee of a whole deal: its state, what each seat knows, and the {@link dev.bestmove.rummy.referee.Game}
 * interface that each kind of game implements. Nothing here knows which game is being played. Not part of the API.
 */
@NullMarked
package dev.bestmove.rummy.referee;

import org.jspecify.annotations.NullMarked;
