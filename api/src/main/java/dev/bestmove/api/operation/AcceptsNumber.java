package dev.bestmove.api.operation;

/** Marks a {@link Bare} string form that also accepts a JSON number, because its text may consist only of digits. */
public interface AcceptsNumber extends Bare {}
