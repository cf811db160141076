package dev.bestmove.api.operation;

/**
 * A record that users keep in a file, such as rules, a level or a puzzle. Its JSON object may have a {@code format}
 * field with the version of the file format.
 */
public interface Saved {
    /** The version of the file format that this release reads and writes. */
    int FORMAT = 1;

    /** Validates the content, and throws an {@code InputException} if it is not valid. */
    void check();
}
