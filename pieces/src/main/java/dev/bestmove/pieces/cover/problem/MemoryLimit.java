package dev.bestmove.pieces.cover.problem;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;

/**
 * Refuses a puzzle whose placements and search tables would not fit in the heap, before they are allocated. They may
 * take five eighths of it, which leaves a quarter for the frontier tables and an eighth for everything else.
 */
public final class MemoryLimit {
    private static final long MAX_BYTES = Runtime.getRuntime().maxMemory() / 8 * 5;

    /** A placement's object, its array's header and padding, and its entries in the arrays of a search. */
    private static final int PLACEMENT_BYTES = 68;

    private MemoryLimit() {}

    /** About how many bytes some placements take, given how many cells they cover in all. */
    public static long bytesOf(long placements, long cells) {
        return placements * PLACEMENT_BYTES + cells * Integer.BYTES;
    }

    /** Throws if so many bytes are past the limit. */
    public static void check(long bytes) {
        if (bytes > MAX_BYTES) {
            throw exceeded();
        }
    }

    /** The error for a puzzle that needs more. */
    public static InputException exceeded() {
        return InputException.limit("the ways to lay these pieces on this board need more memory than the limit of "
                        + Words.number(MAX_BYTES >> 20) + " MiB, which is five eighths of Java's heap;"
                        + " use fewer pieces or a smaller board, or raise the heap with -Xmx in JAVA_OPTS")
                .in("pieces");
    }
}
