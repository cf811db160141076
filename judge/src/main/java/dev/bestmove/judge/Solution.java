package dev.bestmove.judge;

import java.util.List;

/**
 * A solution that ships with a task.
 *
 * @param fails the scored groups that it fails, each with {@code verdict}
 */
public record Solution(String file, Verdict verdict, List<String> fails) {
    /** Named as Kattis's folders are. */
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
