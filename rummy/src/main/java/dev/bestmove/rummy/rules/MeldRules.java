package dev.bestmove.rummy.rules;

import dev.bestmove.rummy.Rules.StandIns;

/**
 * Which groups of cards are melds, and which melds a hand must have.
 *
 * @param shortestRun the fewest cards in a run, 2 to 6
 * @param smallestSet the fewest cards in a set, or 0 if the game has no sets
 * @param largestSet the most cards in a set, or 0 for no limit. It is usually the number of suits; only wild cards can
 *     make a set larger than that
 * @param aceHigh whether a run may end with a 1 after the highest rank
 * @param standIns which cards a wild card may stand for
 * @param pureRuns how many runs without wild cards a hand needs before any of its melds count, 0 to 3
 * @param furtherRun whether a hand needs one more run, pure or not, before its other melds count
 * @param pairs whether a hand that is all pairs of identical cards has no penalty
 */
public record MeldRules(
        int shortestRun,
        int smallestSet,
        int largestSet,
        boolean aceHigh,
        StandIns standIns,
        int pureRuns,
        boolean furtherRun,
        boolean pairs) {}
