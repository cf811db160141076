package dev.bestmove.pieces;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Advice for a partly solved puzzle: a piece to lay next, or the pieces to take back. Immutable. */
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

    /** Returns a solution that keeps every placed piece where it is, or the reason why there is none. */
    public Outcome outcome() {
        return outcome;
    }

    /**
     * Returns a piece to lay next, after which the puzzle can still be finished. It is empty if the puzzle is already
     * finished, or if no way to finish it was found.
     */
    public Optional<LaidPiece> next() {
        return Optional.ofNullable(next);
    }

    /**
     * Returns the placed pieces to take back, so that a stuck puzzle can be finished. A puzzle is stuck if no solution
     * keeps all its placed pieces.
     *
     * <p>With up to twelve pieces placed, the list is as short as possible. With more, a shorter list may exist, but
     * every piece in this list is needed: leaving any one of them on the board keeps the puzzle stuck.
     *
     * <p>The list is empty if the puzzle is not stuck, if even the empty board has no solution, or if the search was
     * stopped early.
     */
    public List<LaidPiece> takeBack() {
        return takeBack;
    }

    /** Returns the board as it looks after the hint is followed. */
    public Packing after() {
        return after;
    }

    /** Returns true if the search finished, and false if it was stopped early, for example by a deadline. */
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
