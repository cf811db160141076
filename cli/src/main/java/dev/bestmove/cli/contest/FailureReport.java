package dev.bestmove.cli.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.FigureDrawing;
import dev.bestmove.contest.Task;
import dev.bestmove.core.Deadline;
import dev.bestmove.core.internal.SafeFile;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.stress.Stress;
import dev.bestmove.stress.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Reports an input on which a program fails. It shrinks the input, prints it with the program's answer, the right
 * answer and an explanation, and saves it to a file.
 */
record FailureReport(Console console, Stress stress) {
    private static final Duration SHRINK_TIME = Duration.ofSeconds(60);
    private static final int SHOWN_LINES = 30;

    void shrunk(Trial first) throws IOException {
        console.say("Shrinking the input that failed...");
        Trial failure = stress.shrink(first, console.progress.start().until(Deadline.after(SHRINK_TIME)));
        Task task = stress.task();
        console.print("\n" + console.style.bold("Input") + "\n" + excerpt(failure.input()));
        console.print("\n" + console.style.bold("Your program's answer") + "\n" + excerpt(failure.output()));
        console.print("\n" + console.style.bold("What is wrong") + "\n" + excerpt(failure.message()));
        console.print("\n" + console.style.bold("Our answer") + "\n" + excerpt(task.solve(failure.input())) + "\n");
        if (Stress.isLarge(failure.input())) {
            console.print("The input is still large, since the smaller ones that were tried all pass. Look for a"
                    + " number that overflows, or an array that is too short.");
        } else {
            new FigureDrawing(console).explanation(task.explain(SavedText.of(failure.input())));
        }
        adviceOnFiles(failure).ifPresent(advice -> console.print("\n" + advice));
        save(failure);
    }

    /**
     * Returns advice about {@code --files} if the program gave no answer at all. It may use files but have been run on
     * the standard streams, or the reverse.
     */
    private Optional<String> adviceOnFiles(Trial failure) {
        if (!failure.output().isBlank() || Stress.isLarge(failure.input())) {
            return Optional.empty();
        }
        if (!stress.program().outputName().isEmpty()) {
            return Optional.of(
                    "Your program was run with files. If it uses standard input and output, leave out --files.");
        }
        return Optional.of(stress.task().statement().inputFile())
                .filter(name -> !name.isEmpty())
                .map(name -> "If your program reads " + name + " and not standard input, put --files before the --.");
    }

    /**
     * Reports a time-out on a full-size input. The input is not shrunk, since a smaller one would explain nothing more.
     */
    void tooSlow(Trial failure) {
        console.print("\nYour program passed the small inputs, but is too slow on a full-size one: " + failure.message()
                + ". To try small inputs alone, add --small.");
        save(failure);
    }

    private void save(Trial failure) {
        String stem = stress.task().statement().name() + "-failure";
        try {
            console.print("\nThe input is saved as "
                    + SafeFile.create(
                            n -> Path.of(stem + (n == 1 ? "" : "-" + n) + ".in"),
                            failure.input().getBytes(UTF_8)));
        } catch (IOException e) {
            console.say("bestmove: the input could not be saved: " + console.describe(e));
        }
    }

    private static String excerpt(String text) {
        String shown = text.lines()
                .limit(SHOWN_LINES)
                .map(line -> "  " + Words.escape(line.length() > 300 ? line.substring(0, 300) + "..." : line))
                .collect(Collectors.joining("\n"));
        return text.isBlank() ? "  (nothing)" : shown + (text.lines().count() > SHOWN_LINES ? "\n  ..." : "");
    }
}
