package dev.bestmove.judge;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The scores of one program on a tree of test groups, computed as the judge would compute them. */
public final class Scorecard {
    private final IdentityHashMap<Suite.Group, Grader.Result> results = new IdentityHashMap<>();
    private final List<String> rejectedWithPoints = new ArrayList<>();
    private final Grader.Result overall;

    /**
     * Scores a program by calling {@code passes} for each test, in the judge's order. It is not called for tests that
     * the judge would skip.
     *
     * @throws InputException if different judges would give different totals
     */
    public Scorecard(Suite.Group root, Predicate<Suite.Test> passes) {
        overall = grade(root, passes);
        if (overall.accepted() && overall.score().compareTo(overall.keptScore()) != 0) {
            throw InputException.invalid("the group " + Words.quote(rejectedWithPoints.get(0))
                    + " is rejected but has earned points, and judges differ on whether those count; in its"
                    + " testdata.yaml, add the grader flag always_accept and on_reject: continue for points by"
                    + " the test, or use the flag min for all or nothing");
        }
    }

    private Grader.Result grade(Suite.Group group, Predicate<Suite.Test> passes) {
        List<Grader.Result> parts = new ArrayList<>();
        for (Suite.Part part : group.parts()) {
            Grader.Result result = part instanceof Suite.Group inner
                    ? grade(inner, passes)
                    : group.grader().ofTest(passes.test((Suite.Test) part));
            parts.add(result);
            if (!result.accepted() && group.grader().stopsAtRejection()) {
                break;
            }
        }
        Grader.Result result = group.grader().ofGroup(parts);
        results.put(group, result);
        if (!result.accepted() && result.keptScore().signum() > 0) {
            rejectedWithPoints.add(group.name());
        }
        return result;
    }

    /** Returns the result of the root group, which has the total score. */
    public Grader.Result overall() {
        return overall;
    }

    /** Returns a group's result, or an empty result if the judge would have stopped before reaching that group. */
    public Optional<Grader.Result> in(Suite.Group group) {
        return Optional.ofNullable(results.get(group));
    }
}
