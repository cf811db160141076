package dev.bestmove.rummy.rules;

/**
 * What it costs to leave a deal early, in a game that is scored like Indian rummy. A cost of 0 forbids that drop.
 *
 * @param firstDrop the cost of dropping before one's first turn
 * @param laterDrop the cost of dropping after it
 */
public record DropRules(int firstDrop, int laterDrop) {}
