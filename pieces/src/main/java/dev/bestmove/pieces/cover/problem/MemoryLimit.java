package dev.bestmove.pieces.cover.problem;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;

/**
 * Refuses a puzzle whose placements and search tables would not fit in the heap, before they are allocated. They may
 * use five eighths of the heap. That leaves a quarter for the frontier caches, and an eighth for everything else.
 */
public final class MemoryLimit {
    private static final long MAX_BYTES = Runtime.getRuntime().maxMemory() / 8 * 5;

    /**
     * The fixed cost of a placement: its object, its array's header and padding, and its entries in a search's arrays.
     */
    private static final int PLACEMENT_BYTES = 68;

    private MemoryLimit() {}

    /** Estimates the bytes needed by a number of placements that together cover {@code cells} cells. */
    public static long bytesOf(long placements, long cells) {
        return placements * PLACEMENT_BYTES + cells * Integer.BYTES;
    }

    /** Throws a limit error if {@code bytes} is more than a puzzle may use. */
    public static void check(long bytes) {
        if (bytes > MAX_BYTES) {
            throw exceeded();
        }
    }

    /** Returns the error for a puzzle that needs too much memory. */
    public static InputException exceeded() {
        return InputException.limit("the ways to lay these pieces on this board need more memory than the limit of "
                        + Words.number(MAX_BYTES >> 20) + " MiB, which is five eighths of Java's heap;"
                        + " use fewer pieces or a smaller board, or raise the heap with -Xmx in JAVA_OPTS")
                .in("pieces");
    }
}
