package dev.bestmove.rummy.referee;

/** The fields of the rules that matter only in a whole deal. Each means what the public rules say. */
public record Scoring(int ginBonus, int bigGinBonus, int undercutBonus, int matchTo, int firstDrop, int laterDrop) {}
