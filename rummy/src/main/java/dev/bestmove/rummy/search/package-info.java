/**
 * Finds the best melds for a {@link dev.bestmove.rummy.problem.Problem}. Not part of the API.
 *
 * <p>Start at {@link dev.bestmove.rummy.search.Solver}, which chooses the algorithm. This package also has the two
 * lookup-table solvers and the general search over the ways to play a turn. The subpackage {@code mask} has the
 * bit-mask solver, {@code sweep} has the two dynamic programs that the general search calls, and {@code model} has the
 * data that they share.
 *
 * <p>The comments in all four packages use these terms:
 *
 * <ul>
 *   <li>A <i>cell</i> is a rank and a suit as one number, and a <i>column</i> is a rank counted from 0. See
 *       {@link dev.bestmove.rummy.problem.Cell}.
 *   <li>The <i>loss</i> of a play is the number that every solver minimises. It combines the cards left in hand and
 *       their penalty. See {@link dev.bestmove.rummy.problem.Measure}.
 *   <li>A <i>real</i> card is a card that is not wild. A <i>spare</i> wild card is a wild card that no meld needs in
 *       order to be legal.
 *   <li>A <i>pool</i> is the cards to be melded: the hand, together with the table if the table may be rearranged.
 *   <li>A <i>sweep</i> is a dynamic program that goes through the ranks from lowest to highest. A run is <i>open</i>
 *       while the sweep may still extend it, <i>short</i> until it has the minimum length, and <i>complete</i> after
 *       that.
 *   <li>A <i>kept meld</i> is a table meld whose cards stay together. Its cards leave the pool, and only its <i>open
 *       ends</i> remain: the <i>head</i> and <i>tail</i> of a run, or the <i>slots</i> for the suits that a set lacks.
 * </ul>
 */
@NullMarked
package dev.bestmove.rummy.search;

import org.jspecify.annotations.NullMarked;
