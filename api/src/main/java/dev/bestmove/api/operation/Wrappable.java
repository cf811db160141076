package dev.bestmove.api.operation;

/**
 * Marks an {@link Inlined} record whose fields a request may also give as one nested object, named after the component.
 * A client can then open a file with an operation such as {@code pieces.puzzle}, and pass on the object from the reply
 * unchanged. A field that is given beside the object overrides the field inside it.
 */
public interface Wrappable extends Inlined {}
