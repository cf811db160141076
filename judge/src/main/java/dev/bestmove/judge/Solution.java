package dev.bestmove.judge;

import java.util.List;

/**
 * A solution that is included in a task's package. It may be right, or deliberately wrong or slow.
 *
 * @param file the name of its source file
 * @param verdict the verdict that a judge should give it
 * @param fails the names of the scored groups that it fails, each with that verdict
 */
public record Solution(String file, Verdict verdict, List<String> fails) {
    /** A judge's verdict. The names are those of Kattis's folders of submissions. */
    public enum Verdict {
        ACCEPTED,
        WRONG_ANSWER,
        TIME_LIMIT_EXCEEDED,
        RUN_TIME_ERROR
    }

    Solution(String file, Verdict verdict, String... fails) {
        this(file, verdict, List.of(fails));
    }
}
