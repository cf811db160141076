package dev.bestmove.cli.contest;

import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Suite;
import dev.bestmove.stress.Trial;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How one program did on a suite: the first failure in each group that has one. */
final class Marks {
    record Failure(Suite.Test test, Trial trial) {
        /** On one line. Of all that a crash prints, that keeps the line which names the exception. */
        String describe() {
            List<String> lines = trial.message().lines().toList();
            return outcome(trial) + " on " + test.name() + ": " + lines.get(0)
                    + lines.stream()
                            .skip(1)
                            .filter(line -> line.matches("[\\w.]*(Error|Exception)\\b.*"))
                            .findFirst()
                            .map(line -> " (" + line + ")")
                            .orElse("");
        }
    }

    private final Suite suite;
    private final Map<Suite.Group, Failure> failures = new LinkedHashMap<>();

    Marks(Suite suite) {
        this.suite = suite;
    }

    static String outcome(Trial trial) {
        return Words.name(trial.outcome()).replace('-', ' ');
    }

    static String plain(BigDecimal points) {
        return points.stripTrailingZeros().toPlainString();
    }

    void add(Suite.Group group, Suite.Test test, Trial trial) {
        if (!trial.passed()) {
            failures.putIfAbsent(group, new Failure(test, trial));
        }
    }

    boolean passes(Suite.Group group) {
        return !failures.containsKey(group);
    }

    String verdict(Suite.Group group) {
        Failure failure = failures.get(group);
        return failure == null ? "ok" : outcome(failure.trial);
    }

    List<Failure> failures() {
        return List.copyOf(failures.values());
    }

    BigDecimal points(Suite.Group group) {
        return passes(group) ? group.points() : BigDecimal.ZERO;
    }

    BigDecimal total() {
        return suite.groups().stream().map(this::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
