package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.contest.Task;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/**
 * {@code contest validate}: a validator that checks an input file strictly. It follows the calling convention of
 * testlib, Kattis or CMS.
 */
@Command(
        name = "validate",
        description = "Check an input as strictly as a judge does. Exit with 0 if it is valid, and 1 if not.",
        footer = "%nExample:%n  bestmove contest validate puzzle examples/puzzle.txt")
final class Validate extends ContestCommands.OnInput {
    @Option(
            names = "--judge",
            paramLabel = "JUDGE",
            description = "Use this judge's exit codes for valid and invalid: testlib 0 and 3, kattis 42 and 43,"
                    + " cms 0 and 1.")
    Optional<Judge> judge = Optional.empty();

    @Mixin
    JudgeArguments passed = new JudgeArguments();

    @Unmatched
    List<String> others = new ArrayList<>();

    /** Polygon passes these flags to ask for testlib's optional logs. They are accepted and ignored. */
    @Option(
            names = {"--testOverviewLogFileName", "--testMarkupFileName", "--testCase", "--testCaseFileName"},
            hidden = true)
    String[] logs = {};

    @Override
    public int run(Console console) throws IOException {
        Judge style = judge.orElse(Judge.CMS);
        if (style != Judge.TESTLIB) {
            return validate(console, style);
        }
        // A testlib validator uses the same exit code for every failure.
        return console.guard(() -> validate(console, style)) == Console.DONE ? Console.DONE : Check.JUDGE_FAULT;
    }

    private int validate(Console console, Judge style) throws IOException {
        Task task = task();
        try (InputStream in = source(console, style).open()) {
            try {
                task.validate(in);
                return style == Judge.KATTIS ? Judge.KATTIS_RIGHT : Console.DONE;
            } catch (InputException e) {
                console.say(Judge.ascii(console.describe(e)));
                return style == Judge.KATTIS ? Judge.KATTIS_WRONG : Console.NO;
            }
        }
    }

    /**
     * Chooses the input to read. Kattis sends it on standard input, and may pass the problem's own flags as arguments.
     * So for Kattis, an argument is treated as FILE only if it is the only one and looks like a file's name.
     */
    private Source source(Console console, Judge style) throws IOException {
        if (style != Judge.KATTIS) {
            JudgeArguments.refuse(others);
        } else if (!file.equals(Source.STANDARD) && !(others.isEmpty() && namesFile())) {
            console.say(Judge.ascii(
                    "bestmove: " + Words.quote(file) + " is taken for a flag of the problem; reading standard input"));
            return new Source(console, Source.STANDARD);
        }
        return new Source(console, file);
    }

    private boolean namesFile() throws IOException {
        return file.endsWith(".in")
                || file.endsWith(".txt")
                || Files.exists(Source.path(file)) && !Files.isDirectory(Source.path(file));
    }
}
