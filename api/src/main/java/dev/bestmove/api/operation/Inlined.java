package dev.bestmove.api.operation;

/**
 * Marks a record of fields that several requests share. When it is a component of a request, its fields appear directly
 * in the request's JSON object rather than in a nested object.
 */
public interface Inlined {}
