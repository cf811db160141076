package dev.bestmove.rummy.rules;

/**
 * How deals add up to a match.
 *
 * @param matchTo the total that wins a match in a game with knocking, or 0 if each deal stands alone
 */
public record MatchRules(int matchTo) {}
