package dev.bestmove.pieces;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to do next, with a puzzle's placed pieces. Immutable. */
public final class Hint {
    private final Outcome outcome;
    private final @Nullable LaidPiece next;
    private final List<LaidPiece> takeBack;
    private final Packing after;
    private final boolean optimal;

    Hint(Outcome outcome, @Nullable LaidPiece next, List<LaidPiece> takeBack, Packing after, boolean optimal) {
        this.outcome = outcome;
        this.next = next;
        this.takeBack = List.copyOf(takeBack);
        this.after = after;
        this.optimal = optimal;
    }

    /** A way to finish from the pieces as they lie, or why there is none. */
    public Outcome outcome() {
        return outcome;
    }

    /** A piece to lay, after which the puzzle can still be finished. Empty if it cannot be, or is finished. */
    public Optional<LaidPiece> next() {
        return Optional.ofNullable(next);
    }

    /**
     * If the puzzle cannot be finished, placed pieces without which it can. With up to twelve placed, no fewer will do;
     * with more, none of these can stay. Empty if even the empty board has no solution, or the time ran out.
     */
    public List<LaidPiece> takeBack() {
        return takeBack;
    }

    /** The board once the hint is followed. */
    public Packing after() {
        return after;
    }

    /** False if the time ran out. */
    public boolean optimal() {
        return optimal;
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Hint that
                && outcome.equals(that.outcome)
                && Objects.equals(next, that.next)
                && takeBack.equals(that.takeBack)
                && after.equals(that.after)
                && optimal == that.optimal;
    }

    @Override
    public int hashCode() {
        return Objects.hash(outcome, next, takeBack, after, optimal);
    }

    @Override
    public String toString() {
        return "Hint[next=" + (next == null ? "none" : next.label()) + ", takeBack="
                + takeBack.stream().map(LaidPiece::label).toList() + ", after="
                + after.toString().replace('\n', '/') + ", optimal=" + optimal + "]";
    }
}
