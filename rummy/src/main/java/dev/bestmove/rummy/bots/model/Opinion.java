package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.referee.Move;

/** A move, and what a bot thinks that it is worth on the scale of the {@link Stakes}. */
public record Opinion(Move move, double worth) {}
