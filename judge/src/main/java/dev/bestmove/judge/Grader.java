package dev.bestmove.judge;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.Function;

/**
 * How a group of tests gets its result from those of its parts. This is the default grader of the Kattis problem package
 * format. The scoring that bestmove reads from CMS and Polygon is a special case of it.
 *
 * @param stopsAtRejection whether the parts after a rejected one are skipped
 * @param ignoresSample whether only the last part that was run counts
 * @param acceptScore the score of a test that passes
 * @param rejectScore the score of one that fails
 */
public record Grader(
        boolean stopsAtRejection,
        Acceptance acceptance,
        Total total,
        boolean ignoresSample,
        BigDecimal acceptScore,
        BigDecimal rejectScore) {

    /** Adds up the scores of all the groups. */
    static final Grader SUM = new Grader(false, Acceptance.ALWAYS, Total.SUM, false, BigDecimal.ONE, BigDecimal.ZERO);

    /** Which of its parts must be accepted for a group to be accepted. */
    public enum Acceptance {
        ALL,
        ANY,
        ALWAYS
    }

    /** How the scores of the parts are combined. */
    public enum Total {
        SUM,
        AVG,
        MIN,
        MAX
    }

    /**
     * The result of a test or a group.
     *
     * @param score as the format's specification has it, by which a rejected group scores nothing
     * @param keptScore as problemtools has it, which passes a rejected group's score on to the group above
     */
    public record Result(boolean accepted, BigDecimal score, BigDecimal keptScore) {}

    /** Gives the points only to a program that passes every test. */
    static Grader allOrNothing(BigDecimal points) {
        return new Grader(true, Acceptance.ALL, Total.MIN, false, points, BigDecimal.ZERO);
    }

    /** The same grader, for tests that earn nothing. */
    Grader withoutPoints() {
        return new Grader(stopsAtRejection, acceptance, total, ignoresSample, BigDecimal.ZERO, BigDecimal.ZERO);
    }

    Result ofTest(boolean passed) {
        BigDecimal score = passed ? acceptScore : rejectScore;
        return new Result(passed, score, score);
    }

    /** The result of a group, from those of the parts that were run. */
    Result ofGroup(List<Result> parts) {
        List<Result> counted = ignoresSample ? parts.subList(parts.size() - 1, parts.size()) : parts;
        boolean accepted = switch (acceptance) {
            case ALL -> counted.stream().allMatch(Result::accepted);
            case ANY -> counted.stream().anyMatch(Result::accepted);
            case ALWAYS -> true;
        };
        return new Result(
                accepted,
                accepted ? combined(counted, Result::score) : BigDecimal.ZERO,
                combined(counted, Result::keptScore));
    }

    private BigDecimal combined(List<Result> parts, Function<Result, BigDecimal> scoreOf) {
        BigDecimal score = parts.stream()
                .map(scoreOf)
                .reduce((a, b) -> switch (total) {
                    case SUM, AVG -> a.add(b);
                    case MIN -> a.min(b);
                    case MAX -> a.max(b);
                })
                .orElseThrow();
        return total == Total.AVG ? score.divide(BigDecimal.valueOf(parts.size()), MathContext.DECIMAL64) : score;
    }
}
