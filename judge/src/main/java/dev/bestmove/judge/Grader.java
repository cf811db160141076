package dev.bestmove.judge;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.function.Function;

/**
 * The rules that compute a test group's result from the results of its parts, which are tests or smaller groups. This
 * is the default grader of the Kattis problem package format. It can also express the scoring that bestmove reads from
 * CMS and Polygon packages.
 *
 * @param stopsAtRejection whether the parts after a rejected part are skipped
 * @param acceptance which parts must be accepted for the group to be accepted
 * @param total how the scores of the parts are combined
 * @param ignoresSample whether the sample tests are ignored. They come first, so only the last part that was run then
 *     counts
 * @param acceptScore the score of a test that passes
 * @param rejectScore the score of a test that fails
 */
public record Grader(
        boolean stopsAtRejection,
        Acceptance acceptance,
        Total total,
        boolean ignoresSample,
        BigDecimal acceptScore,
        BigDecimal rejectScore) {

    /** The grader that always accepts, and adds up the scores of all the groups. */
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
     * The result of a test or a group. It has two scores, because judges disagree about a rejected group.
     *
     * @param score the score by the Kattis specification, in which a rejected group scores nothing
     * @param keptScore the score by Kattis's problemtools, which pass a rejected group's score on to its parent group
     */
    public record Result(boolean accepted, BigDecimal score, BigDecimal keptScore) {}

    /** Returns a grader that gives the points only to a program that passes every test. */
    static Grader allOrNothing(BigDecimal points) {
        return new Grader(true, Acceptance.ALL, Total.MIN, false, points, BigDecimal.ZERO);
    }

    /** Returns a copy of this grader in which every test scores 0. */
    Grader withoutPoints() {
        return new Grader(stopsAtRejection, acceptance, total, ignoresSample, BigDecimal.ZERO, BigDecimal.ZERO);
    }

    Result ofTest(boolean passed) {
        BigDecimal score = passed ? acceptScore : rejectScore;
        return new Result(passed, score, score);
    }

    /** Computes a group's result from the results of the parts that were run. */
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
