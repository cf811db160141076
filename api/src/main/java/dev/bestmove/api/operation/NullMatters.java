package dev.bestmove.api.operation;

/**
 * Marks a record in which a JSON null is a value of its own, so a field accepts null only if its type can hold it. In
 * all other records, null means the same as leaving the field out.
 */
public interface NullMatters {}
