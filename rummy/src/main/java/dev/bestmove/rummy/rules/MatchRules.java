package dev.bestmove.rummy.rules;

/**
 * How deals add up to a match. At most one of the fields is above 0. If all are 0, each deal stands alone.
 *
 * @param matchTo the total that wins a match. It has no effect in a game whose winner scores nothing, such as Okey
 * @param deals the number of deals in a match that the highest total wins
 * @param outAt the penalty points that put a player out of a pool, in a game that is scored like Indian rummy
 */
public record MatchRules(int matchTo, int deals, int outAt) {}
