package dev.bestmove.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.contest.Explanation;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.function.Supplier;

/** The {@code contest.*} operations. */
public final class ContestOps {
    private ContestOps() {}

    public record Input(String task, String input) {}

    public record Answer(String output) {}

    public record Check(String task, String input, String output) {}

    /** {@code verdict} is right, wrong or unreadable. */
    public record Judgement(boolean right, String verdict, String message) {}

    static Answer solve(Input request) {
        return new Answer(reading(() -> Task.named(request.task).solve(request.input)));
    }

    static Explanation explain(Input request) {
        return reading(() -> Task.named(request.task).explain(stream(request.input)));
    }

    static Judgement check(Check request) {
        Verdict verdict = reading(() -> Task.named(request.task).check(stream(request.input), stream(request.output)));
        return new Judgement(verdict.kind() == Verdict.Kind.RIGHT, Words.name(verdict.kind()), verdict.message());
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    private static <T> T reading(Supplier<T> job) {
        try {
            return job.get();
        } catch (InputException e) {
            throw e.in("input");
        }
    }
}
