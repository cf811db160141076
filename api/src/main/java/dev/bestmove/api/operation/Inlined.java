package dev.bestmove.api.operation;

/** A record that several requests share. Where it is a component, its fields are written among the request's own. */
public interface Inlined {}
