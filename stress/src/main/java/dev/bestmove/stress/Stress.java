package dev.bestmove.stress;

import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Stress-tests a program on a contest task. It generates inputs, runs the program on them, and shrinks an input that
 * fails.
 */
public record Stress(Task task, Program program) {
    /** The size of the largest small input. A right but slow program still finishes at this size. */
    private static final int MAX_SMALL_SIZE = 200;
    /** Shrinking a large input gives up after this many smaller inputs in a row do not reproduce the failure. */
    private static final int MAX_FRUITLESS_CUTS = 30;

    /** Runs the program on one input, and returns the verdict. */
    public Trial run(String input) throws IOException {
        return Runner.run(task, program, input);
    }

    /**
     * Generates the small input for run number {@code index} out of {@code runs}, counted from 0. Later runs get larger
     * inputs.
     */
    public String input(long seed, int index, int runs) throws IOException {
        Statement statement = task.statement();
        double share = index / Math.max(1.0, runs - 1.0);
        int size = statement.smallest()
                + (int) (share * share * (Math.min(MAX_SMALL_SIZE, statement.largest()) - statement.smallest()));
        StringBuilder input = new StringBuilder();
        task.generate(SeededRandom.stream(seed, index), size, input);
        return input.toString();
    }

    /** Returns how many of the last runs should use {@link #fullSizeInputs}. At least half of all runs stay small. */
    public int fullSizeRuns(int runs) {
        return Math.min(runs / 2, ((Graded) task).fullSizeTests().size());
    }

    /**
     * Returns inputs at the statement's limits. They expose overflows, arrays that are too short, and slow algorithms.
     */
    public List<String> fullSizeInputs(long seed) {
        Graded graded = (Graded) task;
        Map<String, String> tests = graded.tests(seed);
        return graded.fullSizeTests().stream()
                .map(name -> Objects.requireNonNull(tests.get(name), name))
                .toList();
    }

    /** Returns whether an input has more lines than any small input, and so is too long for a person to read. */
    public static boolean isLarge(String input) {
        return input.lines().skip(MAX_SMALL_SIZE + 1).findAny().isPresent();
    }

    /**
     * Shrinks the input of a failed trial, and returns the smallest trial found that has the same outcome. It stops
     * when no smaller input fails in that way, or at the effort's deadline. On a large input it also stops after 30
     * attempts in a row that do not reproduce the failure.
     */
    public Trial shrink(Trial failure, Effort effort) throws IOException {
        double length = failure.input().length();
        int fruitless = 0;
        for (Iterator<String> cuts = task.smaller(failure.input());
                cuts.hasNext() && !effort.deadline().passed(); ) {
            Trial trial = run(cuts.next());
            if (trial.outcome() == failure.outcome()) {
                failure = trial;
                cuts = task.smaller(failure.input());
                fruitless = 0;
            } else if (++fruitless == MAX_FRUITLESS_CUTS && isLarge(failure.input())) {
                break;
            }
            effort.report(1 - failure.input().length() / length);
        }
        return failure;
    }
}
