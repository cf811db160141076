package dev.bestmove.api.operation;

/** This form is a text that may be all digits, so a number stands for it too. */
public interface Numeral extends Bare {}
