package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.search.Solver;

/**
 * Gives the best play's score alone, for bots: no steps, and no allocation once its tables have grown,
 * unless {@link Rules#tableJokers()} binds a joker. For one thread. It can be used again after any failure.
 *
 * <pre>{@code
 * Scorer scorer = new Scorer();
 * int penalty = scorer.score(position).penalty();
 * }</pre>
 */
public final class Scorer {
    private final Solver solver = new Solver(true);

    /** A scorer for any rules. */
    public Scorer() {}

    /** Finds the best play's score, however long that takes, and returns this scorer to read it from. */
    public Scorer score(Position position) {
        return score(position, Effort.FULL);
    }

    /** Finds the best play's score, or the best that it can with this effort. */
    public Scorer score(Position position, Effort effort) {
        solver.scoreAlone(position.problem, effort);
        return this;
    }

    /** The cards that the last position scored lays from the hand. */
    public int laid() {
        return solver.laid();
    }

    /** The penalty that it leaves. */
    public int penalty() {
        return solver.penalty();
    }

    /** False if the search was stopped. */
    public boolean optimal() {
        return solver.optimal();
    }
}
