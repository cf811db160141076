package dev.bestmove.pieces.cover.problem;

import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A problem beside a copy that lacks the placements that leave a dead region. Those are in no cover, so the two have
 * the same covers in the same order, but with different placement numbers. Immutable, so callers must not change its
 * set.
 */
public final class ReducedProblem {
    /** A larger problem is left whole. Checking its placements takes long, and hardly any of them would be left out. */
    private static final int MAX_PLACEMENTS = 1 << 16;

    public final CoverProblem whole;

    /** The placements of the whole problem that the reduced one has. */
    public final BitSet usable;

    public final CoverProblem reduced;

    /** For each placement of the reduced problem, its number in the whole one. */
    private final int[] numbers;

    /** Reduces a problem. If the work is stopped, too many placements are left out. */
    public ReducedProblem(CoverProblem whole, StopCheck stop) {
        this.whole = whole;
        boolean large = whole.placements.length > MAX_PLACEMENTS;
        usable = large ? whole.everyPlacement() : DeadRegions.withoutDeadRegion(whole, stop);
        reduced = large ? whole : whole.only(usable);
        numbers = usable.stream().toArray();
    }

    /** Returns a cover of the reduced problem as a cover of the whole one. */
    public int[] inWhole(int[] cover) {
        int[] renumbered = new int[cover.length];
        Arrays.setAll(renumbered, i -> numbers[cover[i]]);
        return renumbered;
    }

    /** Returns a cover of the whole problem as a cover of the reduced one. */
    public int[] inReduced(int[] cover) {
        int[] renumbered = new int[cover.length];
        Arrays.setAll(renumbered, i -> Arrays.binarySearch(numbers, cover[i]));
        return renumbered;
    }
}
