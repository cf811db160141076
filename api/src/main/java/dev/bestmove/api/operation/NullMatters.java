package dev.bestmove.api.operation;

/**
 * In this record a null is a value, which a field must be able to hold. In any other it is the same as leaving the
 * field out.
 */
public interface NullMatters {}
