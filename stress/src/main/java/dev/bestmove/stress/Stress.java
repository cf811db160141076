package dev.bestmove.stress;

import dev.bestmove.contest.Statement;
import dev.bestmove.contest.Task;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import java.io.IOException;
import java.util.Iterator;

/** Tests a program on a task. */
public record Stress(Task task, Program program) {
    /** Generated inputs grow to this size, where a slow but right program still finishes. */
    private static final int LARGEST_GENERATED = 200;

    public Trial run(String input) throws IOException {
        return Runner.run(task, program, input);
    }

    /** The input for run {@code index} of {@code runs}, counted from 0; early ones are small. */
    public String input(long seed, int index, int runs) throws IOException {
        Statement statement = task.statement();
        double share = index / Math.max(1.0, runs - 1.0);
        int size = statement.smallest()
                + (int) (share * share * (Math.min(LARGEST_GENERATED, statement.largest()) - statement.smallest()));
        StringBuilder input = new StringBuilder();
        task.generate(Dice.stream(seed, index), size, input);
        return input.toString();
    }

    /** Cuts a failure's input down while it fails in the same way, until no cut does or the time is up. */
    public Trial shrink(Trial failure, Effort effort) throws IOException {
        double length = failure.input().length();
        for (Iterator<String> cuts = task.smaller(failure.input());
                cuts.hasNext() && !effort.deadline().passed(); ) {
            Trial trial = run(cuts.next());
            if (trial.outcome() == failure.outcome()) {
                failure = trial;
                cuts = task.smaller(failure.input());
            }
            effort.report(1 - failure.input().length() / length);
        }
        return failure;
    }
}
