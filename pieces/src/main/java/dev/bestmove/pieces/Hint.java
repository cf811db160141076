package dev.bestmove.pieces;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Advice for a partly solved puzzle: a piece to lay next, or the pieces to take back. Immutable. */
public final class Hint {
    private final Outcome outcome;
    private final List<LaidPiece> next;
    private final List<Slide> moves;
    private final List<LaidPiece> takeBack;
    private final Packing after;
    private final boolean optimal;

    Hint(
            Outcome outcome,
            List<LaidPiece> next,
            List<Slide> moves,
            List<LaidPiece> takeBack,
            Packing after,
            boolean optimal) {
        this.outcome = outcome;
        this.next = List.copyOf(next);
        this.moves = List.copyOf(moves);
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
        return next.stream().findFirst();
    }

    /** Returns the further pieces that go in together with {@link #next}. Only an interlocking solid has any. */
    public List<LaidPiece> with() {
        return next.subList(Math.min(1, next.size()), next.size());
    }

    /**
     * Returns the moves that put the new pieces into a solid that {@linkplain Puzzle#mayInterlock may interlock}, in
     * the order in which to make them. Placed pieces may have to shift, but all end in their places. The first piece of
     * a solid needs no move.
     */
    public List<Slide> moves() {
        return moves;
    }

    /**
     * Returns the placed pieces to take back, so that a stuck puzzle can be finished. A puzzle is stuck if no solution
     * keeps all its placed pieces. A solid is also stuck if the other pieces fit, but cannot be slid in.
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
                && next.equals(that.next)
                && moves.equals(that.moves)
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
        return "Hint[next=" + next().map(LaidPiece::label).orElse("none") + ", takeBack="
                + takeBack.stream().map(LaidPiece::label).toList() + ", after="
                + after.toString().replace('\n', '/') + ", optimal=" + optimal + "]";
    }
}
