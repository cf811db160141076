package dev.bestmove.api.contest;

import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import java.util.List;
import java.util.function.Supplier;

/** The {@code contest.*} operations, which solve a task's input, explain the answer, and check an output. */
public final class ContestOps {
    private ContestOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                Operation.quick(
                        "contest.solve",
                        "Solves an input of a contest task",
                        Input.class,
                        Answer.class,
                        ContestOps::solve),
                Operation.quick(
                        "contest.explain",
                        "Explains the answer to an input of a contest task",
                        Input.class,
                        Explanation.class,
                        ContestOps::explain),
                Operation.quick(
                        "contest.check",
                        "Checks a contestant's output for an input",
                        Check.class,
                        Judgement.class,
                        ContestOps::check));
    }

    /** A request that gives a task's name and the text of an input. */
    public record Input(String task, String input) implements Inlined {}

    /** The reply of {@code contest.solve}: the answer, without the line that says whether the input is valid. */
    public record Answer(String output) {}

    /** The request of {@code contest.check}: a task and its input, and the contestant's output. */
    public record Check(Input problem, String output) {}

    /** The reply of {@code contest.check}. {@code verdict} is "right", "wrong" or "unreadable". */
    public record Judgement(boolean right, String verdict, String message) {}

    static Answer solve(Input request) {
        return new Answer(reading(() -> Task.named(request.task).solve(request.input)));
    }

    static Explanation explain(Input request) {
        return reading(() -> Task.named(request.task).explain(SavedText.of(request.input)));
    }

    static Judgement check(Check request) {
        Verdict verdict = reading(() -> Task.named(request.problem.task)
                .check(SavedText.of(request.problem.input), SavedText.of(request.output)));
        return new Judgement(verdict.kind() == Verdict.Kind.RIGHT, Words.name(verdict.kind()), verdict.message());
    }

    private static <T> T reading(Supplier<T> job) {
        try {
            return job.get();
        } catch (InputException e) {
            throw e.in("input");
        }
    }
}
