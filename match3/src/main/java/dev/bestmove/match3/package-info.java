/**
 * Match-3 games: find the best move, plan several moves ahead, and measure how hard a level is.
 *
 * <p>{@link dev.bestmove.match3.Match3} has the solvers. To play a board move by move, use a
 * {@link dev.bestmove.match3.Game}. To add goals and a move limit, build a {@link dev.bestmove.match3.Level}.
 *
 * <p>A swap makes lines of three or more pieces vanish, and other pieces fall into their place. One round of vanishing
 * and falling is a <em>wave</em>, and all the waves of one swap are its <em>cascade</em>. The <em>refill</em> is the
 * new pieces that enter the board. A cascade that is still going after 1,000 waves is <em>cut off</em>. <em>Reading
 * order</em> means row by row from the top, and from left to right within a row.
 */
@NullMarked
package dev.bestmove.match3;

import org.jspecify.annotations.NullMarked;
