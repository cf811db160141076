/**
 * The built-in bots, and the estimate of what each legal move is worth. They see only a seat's view. The play for each
 * kind of game is in a subpackage. Not part of the API.
 */
@NullMarked
package dev.bestmove.rummy.bots;

import org.jspecify.annotations.NullMarked;
