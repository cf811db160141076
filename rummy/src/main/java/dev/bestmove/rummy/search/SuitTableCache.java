package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import org.jspecify.annotations.Nullable;

/** Finds the {@link SuitTables} for a problem, at once if it is like the last. For one thread. */
final class SuitTableCache {
    // The last answer, and all that it depends on.
    private @Nullable CompiledRules rules;
    private @Nullable Measure goal;
    private long features;
    private @Nullable SuitTables tables;

    /** Null if the problem is not that simple. */
    @SuppressWarnings("ReferenceEquality") // Comparing the rules would take longer than answering.
    @Nullable
    SuitTables find(Problem problem) {
        if (problem.rules() != rules || problem.goal() != goal || problem.features() != features) {
            tables = !SuitTables.supports(problem.features(), problem.rules())
                    ? null
                    : tables != null && problem.rules() == rules && problem.goal() == goal
                            ? tables
                            : SuitTables.shared(problem.rules(), problem.goal());
            rules = problem.rules();
            goal = problem.goal();
            features = problem.features();
        }
        return tables;
    }
}
