package dev.bestmove.api.operation;

/**
 * Marks a record with one component, which appears in JSON as that component's value rather than as an object.
 *
 * <p>This lets a field accept several forms. Declare the field as a sealed interface, with one record for each kind of
 * JSON value, such as a string or an array. {@link Lines} is an example.
 */
public interface Bare {}
