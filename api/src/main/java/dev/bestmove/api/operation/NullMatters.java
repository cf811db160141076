package dev.bestmove.api.operation;

/**
 * Marks a record in which a JSON null differs from a missing field. A field of such a record accepts null only if its
 * type can represent null. In all other records, null means the same as leaving the field out.
 */
public interface NullMatters {}
