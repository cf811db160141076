package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.Totals;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** The result of a {@link CoverFinder}: a cover, a proof that there is none, or neither if the work was stopped. */
public final class FirstCover implements Totals {
    private static final int NONE = -1;
    private static final int NONE_BY_COLOURING = -2;

    /** The number of placements in the cover, or one of the negative constants. */
    private int length = NONE;

    private int[] placements = {};

    void setCover(int[] cover) {
        placements = cover.clone();
        Arrays.sort(placements);
        length = cover.length;
    }

    void setRefutedByColouring() {
        length = NONE_BY_COLOURING;
    }

    /** Returns the numbers of the cover's placements, in ascending order. */
    public Optional<int[]> cover() {
        return length < 0 ? Optional.empty() : Optional.of(placements);
    }

    public boolean isRefutedByColouring() {
        return length == NONE_BY_COLOURING;
    }

    @Override
    public void exchange(LongUnaryOperator each) {
        length = (int) each.applyAsLong(length);
        placements = Arrays.copyOf(placements, Math.max(0, length));
        Arrays.setAll(placements, i -> (int) each.applyAsLong(placements[i]));
    }
}
