package dev.bestmove.stress;

import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Tests a program on a task. */
public record Stress(Task task, Program program) {
    /** Small inputs grow to this size, where a slow but right program still finishes. */
    private static final int MAX_SMALL_SIZE = 200;
    /** An input of more lines than a small one is shrunk only until so many cuts in a row have passed. */
    private static final int MAX_FRUITLESS_CUTS = 30;

    public Trial run(String input) throws IOException {
        return Runner.run(task, program, input);
    }

    /** The small input for run {@code index} of {@code runs}, counted from 0. They grow from one run to the next. */
    public String input(long seed, int index, int runs) throws IOException {
        Statement statement = task.statement();
        double share = index / Math.max(1.0, runs - 1.0);
        int size = statement.smallest()
                + (int) (share * share * (Math.min(MAX_SMALL_SIZE, statement.largest()) - statement.smallest()));
        StringBuilder input = new StringBuilder();
        task.generate(Dice.stream(seed, index), size, input);
        return input.toString();
    }

    /** How many of so many runs end with {@link #fullSizeInputs}. At least half are left for small ones. */
    public int fullSizeRuns(int runs) {
        return Math.min(runs / 2, ((Graded) task).fullSizeTests().size());
    }

    /** Inputs at the statement's limits, which show overflows, arrays that are too short and slow methods. */
    public List<String> fullSizeInputs(long seed) {
        Graded graded = (Graded) task;
        Map<String, String> tests = graded.tests(seed);
        return graded.fullSizeTests().stream()
                .map(name -> Objects.requireNonNull(tests.get(name), name))
                .toList();
    }

    /** Whether an input is longer than any small one, and so too long to read. */
    public static boolean isLarge(String input) {
        return input.lines().skip(MAX_SMALL_SIZE + 1).findAny().isPresent();
    }

    /** Cuts a failure's input down while it fails in the same way, until no cut does or the time is up. */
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
