package dev.bestmove.pieces;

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
}
