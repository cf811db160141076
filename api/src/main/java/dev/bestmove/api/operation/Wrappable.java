package dev.bestmove.api.operation;

/**
 * Marks an {@link Inlined} record whose fields a request may also give as one nested object, named after the component.
 * A client can then open a file with an operation such as {@code pieces.puzzle}, and copy the object from the reply
 * into its next request. If a field appears both in the nested object and directly in the request, the direct one wins.
 */
public interface Wrappable extends Inlined {}
