package dev.bestmove.cli.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.FigureDrawing;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.SafeFile;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.stress.Program;
import dev.bestmove.stress.Stress;
import dev.bestmove.stress.Trial;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code contest stress}. */
@Command(
        name = "stress",
        description = "Run your program on many inputs, and shrink the first that it fails. Exit 1 if one does.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = "%nExample:%n  bestmove contest stress skale -- ./my-solver")
final class StressCommand extends ContestCommands.OnTask {
    private static final Duration SHRINK_TIME = Duration.ofSeconds(60);
    private static final int SHOWN_LINES = 30;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "Your program and its arguments, after --. No shell reads them.")
    List<String> command = new ArrayList<>();

    @Option(names = "--runs", paramLabel = "N", description = "How many inputs to generate (default: 100).")
    int runs = 100;

    @Mixin
    Seed seed = new Seed();

    @Option(names = "--time-limit", paramLabel = "S", description = "Seconds for each run (default: 2).")
    double seconds = 2;

    @Option(names = "--suite", paramLabel = "DIR", description = "Use the .in files there instead of generated inputs.")
    Optional<String> suite = Optional.empty();

    @Option(names = "--files", description = "The program uses the statement's file names.")
    boolean files;

    @Option(names = "--input-name", paramLabel = "NAME", description = "The file that the program reads.")
    Optional<String> inputName = Optional.empty();

    @Option(names = "--output-name", paramLabel = "NAME", description = "The file that the program writes.")
    Optional<String> outputName = Optional.empty();

    @Override
    public int run(Console console) throws IOException {
        Stress stress = new Stress(
                task(),
                new Program(
                        command,
                        ReplyFlags.Timed.duration(seconds),
                        inputName.orElseGet(() -> files ? withFiles().inputFile() : ""),
                        outputName.orElseGet(() -> files ? withFiles().outputFile() : "")));
        List<Path> tests = suite.isPresent() ? tests(Source.path(suite.get())) : List.of();
        int total = suite.isPresent() ? tests.size() : Bounds.check("runs", runs, 1, 10_000_000);
        Effort effort = console.progress.start();
        Trial first = null;
        int passed = 0;
        // A suite is run to its end, for a verdict on each test; generated inputs stop at the first failure.
        for (int i = 0; i < total && (first == null || suite.isPresent()); i++) {
            Trial trial =
                    stress.run(suite.isPresent() ? read(console, tests.get(i)) : stress.input(seed.value(), i, total));
            String test =
                    suite.isPresent() ? Words.escape(tests.get(i).getFileName().toString()) : "run " + (i + 1);
            console.print(String.format(
                    Locale.ROOT,
                    "%-32s %-16s %5d ms",
                    test,
                    Words.name(trial.outcome()).replace('-', ' '),
                    trial.time().toMillis()));
            console.flush();
            effort.report((i + 1.0) / total);
            passed += trial.passed() ? 1 : 0;
            first = first == null && !trial.passed() ? trial : first;
        }
        if (first == null || suite.isPresent()) {
            console.print("Passed " + passed + " of " + total + ".");
        }
        if (first != null) {
            console.say("Shrinking the input that failed...");
            report(console, stress.shrink(first, console.progress.start().until(Deadline.after(SHRINK_TIME))));
        }
        return first == null ? Console.DONE : Console.NO;
    }

    private static List<Path> tests(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new FileSystemException(folder.toString(), null, "there is no such directory");
        }
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> tests =
                    all.filter(file -> file.toString().endsWith(".in")).sorted().toList();
            if (tests.isEmpty()) {
                throw new FileSystemException(folder.toString(), null, "there is no .in file here");
            }
            return tests;
        }
    }

    private String read(Console console, Path test) throws IOException {
        String input = new Source(console, test.toString()).text("");
        task().solve(input);
        console.origin("", "");
        return input;
    }

    private void report(Console console, Trial failure) throws IOException {
        console.print("\n" + console.paint.bold("Input") + "\n" + excerpt(failure.input()));
        console.print("\n" + console.paint.bold("Your program's answer") + "\n" + excerpt(failure.output()));
        console.print("\n" + console.paint.bold("What is wrong") + "\n" + excerpt(failure.message()));
        console.print("\n" + console.paint.bold("Our answer") + "\n" + excerpt(task().solve(failure.input())) + "\n");
        new FigureDrawing(console).explanation(task().explain(SavedText.of(failure.input())));
        String stem = task().statement().name() + "-failure";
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
