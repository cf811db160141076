package dev.bestmove.pieces;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of searching for a solution: the solution, or the reason why none was found. Immutable. */
public final class Outcome {
    private final @Nullable Packing solution;
    private final @Nullable Disassembly disassembly;
    private final String reason;
    private final boolean optimal;

    Outcome(@Nullable Packing solution, @Nullable Disassembly disassembly, String reason, boolean optimal) {
        this.solution = solution;
        this.disassembly = disassembly;
        this.reason = reason;
        this.optimal = optimal;
    }

    /** Returns the first solution that was found, if any. */
    public Optional<Packing> solution() {
        return Optional.ofNullable(solution);
    }

    /**
     * Returns whether and how the solution comes apart, if it is a solid that {@linkplain Puzzle#mayInterlock may
     * interlock}. If the first solution of a puzzle does not come apart, then none does.
     */
    public Optional<Disassembly> disassembly() {
        return Optional.ofNullable(disassembly);
    }

    /** Returns the reason why no solution was found, in words for the user. It is empty if there is a solution. */
    public String reason() {
        return reason;
    }

    /**
     * Returns false if the search was stopped early, for example by a deadline. A solution may then exist even though
     * none was found.
     */
    public boolean optimal() {
        return optimal;
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Outcome that
                && Objects.equals(solution, that.solution)
                && Objects.equals(disassembly, that.disassembly)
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
