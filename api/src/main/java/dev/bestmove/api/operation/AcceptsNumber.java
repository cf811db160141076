package dev.bestmove.api.operation;

/**
 * Marks a {@link Bare} record that holds a string, but may also be written as a JSON number. This suits text that can
 * consist only of digits.
 */
public interface AcceptsNumber extends Bare {}
