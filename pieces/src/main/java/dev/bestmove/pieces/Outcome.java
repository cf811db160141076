package dev.bestmove.pieces;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a search for a packing found. Immutable. */
public final class Outcome {
    private final @Nullable Packing solution;
    private final String reason;
    private final boolean optimal;

    Outcome(@Nullable Packing solution, String reason, boolean optimal) {
        this.solution = solution;
        this.reason = reason;
        this.optimal = optimal;
    }

    /** The first packing, if there is one. */
    public Optional<Packing> solution() {
        return Optional.ofNullable(solution);
    }

    /** Why there is no solution; empty if there is one. */
    public String reason() {
        return reason;
    }

    /** False if the time ran out. */
    public boolean optimal() {
        return optimal;
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that
                && Objects.equals(solution, that.solution)
                && reason.equals(that.reason)
                && optimal == that.optimal;
    }

    @Override
    public int hashCode() {
        return Objects.hash(solution, reason, optimal);
    }

    @Override
    public String toString() {
        return "Outcome["
                + (solution == null
                        ? "reason=" + reason
                        : "solution=" + solution.toString().replace('\n', '/')) + ", optimal=" + optimal + "]";
    }
}
