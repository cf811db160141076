package dev.bestmove.api.operation;

/**
 * An {@link Inlined} record that a request may also give as one object, under the name of its component. That is how
 * the reply of the operation that opens its file has it. A field beside that object takes the place of the object's.
 */
public interface Wrappable extends Inlined {}
