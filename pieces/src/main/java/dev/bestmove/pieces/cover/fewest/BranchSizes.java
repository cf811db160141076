package dev.bestmove.pieces.cover.fewest;

/**
 * Learns how large a problem's branches are, from the branches that a search has finished. Not thread-safe.
 *
 * <p>Pruning and renumbering a node's rows takes time for each row, and pays only if many steps follow. That depends on
 * the pieces. With 400 placements left, the pentominoes take hundreds of further steps, and large pieces only a few.
 */
final class BranchSizes {
    /** For each class of nodes with about the same number of rows, the totals over its finished branches. */
    private final long[] steps = new long[2 * Integer.SIZE];

    private final long[] rows = new long[steps.length];

    BranchSizes copy() {
        BranchSizes copy = new BranchSizes();
        System.arraycopy(steps, 0, copy.steps, 0, steps.length);
        System.arraycopy(rows, 0, copy.rows, 0, rows.length);
        return copy;
    }

    /** There are two classes for each doubling of the rows. */
    private static int classOf(int size) {
        return Long.SIZE - Long.numberOfLeadingZeros((long) size * size);
    }

    /** Notes that a branch whose top node had {@code size} rows took some steps. A step is one piece laid. */
    void add(int size, long taken) {
        steps[classOf(size)] += taken;
        rows[classOf(size)] += size;
    }

    /** Returns whether a node with {@code size} rows is likely to lead to a step for every so many of its rows. */
    boolean takesStepPer(int rowsPerStep, int size) {
        // Until a few branches are known, the answer is yes.
        return (steps[classOf(size)] + size) * rowsPerStep >= rows[classOf(size)];
    }
}
