/** skale: lay the most cards in runs, with jokers. */
@NullMarked
package dev.bestmove.contest.skale;

import org.jspecify.annotations.NullMarked;
