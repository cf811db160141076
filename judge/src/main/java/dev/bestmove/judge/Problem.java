package dev.bestmove.judge;

import static dev.bestmove.judge.Solution.Verdict.ACCEPTED;
import static dev.bestmove.judge.Solution.Verdict.RUN_TIME_ERROR;
import static dev.bestmove.judge.Solution.Verdict.TIME_LIMIT_EXCEEDED;
import static dev.bestmove.judge.Solution.Verdict.WRONG_ANSWER;

import dev.bestmove.contest.Task;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.typeset.Outline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A contest task with all that a judge needs besides the tests: its statements, limits and reference solutions. The
 * texts and programs are resources, in a folder that is named after the task.
 */
public final class Problem {
    static final int MEMORY_MIB = 512;

    final Task task;
    final Graded graded;
    final String name;
    final String origin;
    /** The statement's languages: English first, and then the task's original language. */
    final List<Language> languages;
    /**
     * The time limit. It is about three times the slowest reference solution's time, and at least what a JVM needs on a
     * busy judge.
     */
    final int seconds;

    private final List<Solution> solutions = new ArrayList<>();

    private Problem(Task task, String origin, Language own, int seconds, Solution... rejected) {
        this.task = task;
        graded = (Graded) task;
        this.origin = origin;
        this.seconds = seconds;
        name = task.statement().name();
        languages = List.of(Language.ENGLISH, own);
        // Polygon needs a different base name for each solution, and CMS needs the Java class to be named after the
        // task.
        for (String ending : List.of("_cpp.cpp", ".java", "_py.py")) {
            solutions.add(new Solution(name + ending, ACCEPTED));
        }
        solutions.addAll(List.of(rejected));
    }

    /**
     * Returns the problem for a task.
     *
     * @throws IllegalArgumentException if the task has no package
     */
    public static Problem of(Task task) {
        return switch (task.statement().name()) {
            case "skale" ->
                new Problem(
                        task,
                        "Croatian national contest 2015",
                        Language.CROATIAN,
                        4,
                        new Solution("loses_last_run.cpp", WRONG_ANSWER, "no-jokers", "one-joker", "few-deals", "full"),
                        new Solution("ignores_jokers.py", WRONG_ANSWER, "one-joker", "few-deals", "full"),
                        new Solution("greedy_jokers.cpp", WRONG_ANSWER, "few-deals", "full"),
                        new Solution(
                                "every_order.py", TIME_LIMIT_EXCEEDED, "no-jokers", "one-joker", "few-deals", "full"),
                        new Solution("every_stand_in.cpp", TIME_LIMIT_EXCEEDED, "full"));
            case "puzzle" ->
                new Problem(
                        task,
                        "pbinfo 2440",
                        Language.ROMANIAN,
                        2,
                        new Solution("fits_itself.py", WRONG_ANSWER, "small", "wide", "many", "full"),
                        new Solution("mirrors.py", WRONG_ANSWER, "small", "wide", "many", "full"),
                        new Solution("int_count.cpp", WRONG_ANSWER, "many", "full"),
                        new Solution("piece_as_number.cpp", WRONG_ANSWER, "wide", "full"),
                        new Solution("every_pair.cpp", TIME_LIMIT_EXCEEDED, "many", "full"));
            case "tabla" ->
                new Problem(
                        task,
                        "pbinfo 3244",
                        Language.ROMANIAN,
                        2,
                        new Solution("one_piece.py", WRONG_ANSWER, "tiny", "small", "full"),
                        new Solution("no_crossing.py", WRONG_ANSWER, "small", "full"),
                        new Solution("needs_a_swap.py", RUN_TIME_ERROR, "tiny"));
            default -> throw new IllegalArgumentException(task.statement().name() + " has no package");
        };
    }

    /** Returns the statement's time limit for one test. */
    public Duration timeLimit() {
        return Duration.ofSeconds(seconds);
    }

    /** Returns the statement's memory limit for one test, in bytes. */
    public long memoryBytes() {
        return (long) MEMORY_MIB << 20;
    }

    /**
     * Returns the solutions that a package includes, both right and wrong. The first is the main reference solution.
     */
    public List<Solution> solutions() {
        return List.copyOf(solutions);
    }

    /**
     * Returns the statement in Markdown. The language is given by its code or its English name, such as "ro" or
     * "romanian".
     *
     * @throws InputException if there is no statement in that language
     */
    public String statement(String language) {
        for (Language known : languages) {
            if (known.code.equalsIgnoreCase(language.strip()) || known.word().equalsIgnoreCase(language.strip())) {
                return new StatementText(this, known).markdown();
            }
        }
        throw InputException.invalid("found " + Words.quote(language) + "; the statement of " + name + " is in en and "
                        + languages.get(1).code)
                .in("language");
    }

    /** Returns the statement in each of its languages as an {@link Outline}, keyed by language code. */
    public Map<String, List<Object>> outlines() {
        Map<String, List<Object>> outlines = new LinkedHashMap<>();
        languages.forEach(language -> outlines.put(language.code, Outline.of(statement(language.code))));
        return outlines;
    }

    int points(Solution solution) {
        return graded.groups().stream()
                .filter(group -> !solution.fails().contains(group.name()))
                .mapToInt(Graded.Group::points)
                .sum();
    }

    String text(String file) {
        return Resources.text(name + "/" + file);
    }
}
