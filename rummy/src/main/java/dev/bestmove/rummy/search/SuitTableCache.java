package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link SuitTables} for a problem, and caches the answer for the last rules, goal and features. Not
 * thread-safe.
 */
final class SuitTableCache {
    // The cache key, and the cached answer.
    private @Nullable CompiledRules rules;
    private @Nullable Measure goal;
    private long features;
    private @Nullable SuitTables tables;

    /** Returns the tables, or null if they do not support the problem. */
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
