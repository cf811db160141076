package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link SuitTables} for a problem. Equal rules share theirs among all threads; one cache is for one thread.
 */
final class SuitTableCache {
    private static final int MOST_SHARED = 64;
    private static final Map<Measure, Map<CompiledRules, SuitTables>> SHARED =
            Map.of(Measure.CARDS, new ConcurrentHashMap<>(), Measure.POINTS, new ConcurrentHashMap<>());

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
                            : shared(problem.rules(), problem.goal());
            rules = problem.rules();
            goal = problem.goal();
            features = problem.features();
        }
        return tables;
    }

    private static SuitTables shared(CompiledRules rules, Measure goal) {
        Map<CompiledRules, SuitTables> known = Objects.requireNonNull(SHARED.get(goal));
        SuitTables tables = known.get(rules);
        if (tables == null) {
            if (known.size() >= MOST_SHARED) {
                known.clear();
            }
            tables = new SuitTables(rules, goal);
            known.put(rules, tables);
        }
        return tables;
    }
}
