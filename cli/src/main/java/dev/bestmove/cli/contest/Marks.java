package dev.bestmove.cli.contest;

import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Grader;
import dev.bestmove.judge.Scorecard;
import dev.bestmove.judge.Suite;
import dev.bestmove.stress.Trial;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One program's results on a suite: its scores, and its first failure in each group. */
final class Marks {
    record Failure(Suite.Test test, Trial trial) {
        String describe() {
            return place() + ": " + cause();
        }

        private String place() {
            return outcome(trial) + " on " + test.name();
        }

        /**
         * Returns the cause on one line. For a crash, it adds the line of the error output that names the exception.
         */
        private String cause() {
            List<String> lines = trial.message().lines().toList();
            return lines.get(0)
                    + lines.stream()
                            .skip(1)
                            .filter(line -> line.matches("[\\w.]*(Error|Exception)\\b.*"))
                            .findFirst()
                            .map(line -> " (" + line + ")")
                            .orElse("");
        }
    }

    private final Suite suite;
    private final Map<Suite.Test, Trial> failed = new HashMap<>();
    private final Scorecard scores;

    /**
     * Scores a program by calling {@code failureOn} for each test that the judge would run. That function returns the
     * failed trial, or an empty result if the test passed.
     */
    Marks(Suite suite, Function<Suite.Test, Optional<Trial>> failureOn) {
        this.suite = suite;
        scores = new Scorecard(suite.root(), test -> {
            Optional<Trial> failure = failureOn.apply(test);
            failure.ifPresent(trial -> failed.put(test, trial));
            return failure.isEmpty();
        });
    }

    static String outcome(Trial trial) {
        return Words.name(trial.outcome()).replace('-', ' ');
    }

    /** Formats points with at most six decimal places, as Kattis's grader does. */
    static String plain(BigDecimal points) {
        return points.setScale(6, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString();
    }

    private Optional<Failure> firstFailure(Suite.Group group) {
        return group.tests().stream()
                .flatMap(test -> Stream.ofNullable(failed.get(test)).map(trial -> new Failure(test, trial)))
                .findFirst();
    }

    String verdict(Suite.Group group) {
        return scores.in(group).isEmpty()
                ? "skipped"
                : firstFailure(group).map(failure -> outcome(failure.trial)).orElse("ok");
    }

    List<Failure> failures() {
        return suite.groups().stream()
                .flatMap(group -> firstFailure(group).stream())
                .toList();
    }

    /** Describes up to {@code most} failures, each on one line. A cause is left out if it repeats the previous one. */
    List<String> describeFailures(int most) {
        List<String> described = new ArrayList<>();
        Optional<String> lastCause = Optional.empty();
        for (Failure failure : failures().stream().limit(most).toList()) {
            Optional<String> cause = Optional.of(failure.cause());
            described.add(cause.equals(lastCause) ? failure.place() : failure.describe());
            lastCause = cause;
        }
        return described;
    }

    /**
     * Returns whether the program scored nothing, and every test that it failed ended normally with no answer written.
     */
    boolean isSilent() {
        return total().signum() == 0
                && !failed.isEmpty()
                && failed.values().stream()
                        .allMatch(trial -> trial.outcome() == Trial.Outcome.WRONG_ANSWER
                                && trial.output().isEmpty());
    }

    BigDecimal points(Suite.Group group) {
        return scores.in(group).map(Grader.Result::score).orElse(BigDecimal.ZERO);
    }

    BigDecimal total() {
        return scores.overall().score();
    }

    /** Returns an explanation if groups were skipped, or if the total is not the sum of the groups' points. */
    Optional<String> remark() {
        if (suite.groups().stream().anyMatch(group -> scores.in(group).isEmpty())) {
            return Optional.of("the package stops judging at the first group that fails (on_reject: break)");
        }
        BigDecimal sum = suite.groups().stream().map(this::points).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (plain(sum).equals(plain(total()))) {
            return Optional.empty();
        }
        return Optional.of(
                scores.overall().accepted()
                        ? "the package's grader_flags do not add up the groups"
                        : "the package's grader_flags reject the whole submission, so it scores nothing");
    }
}
