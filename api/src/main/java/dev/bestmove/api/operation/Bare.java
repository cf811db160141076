package dev.bestmove.api.operation;

/**
 * This record has one component, and is written as that alone. The records of a sealed interface are the forms that a
 * field may take, each written as another kind of value.
 */
public interface Bare {}
