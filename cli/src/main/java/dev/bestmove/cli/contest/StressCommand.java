package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.contest.Task;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Suite;
import dev.bestmove.stress.Build;
import dev.bestmove.stress.Program;
import dev.bestmove.stress.Stress;
import dev.bestmove.stress.Submission;
import dev.bestmove.stress.Trial;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code contest stress}. */
@Command(
        name = "stress",
        description = "Run your program on many inputs, and shrink the first that it fails. Exit 1 if one does.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = "%nExample:%n  bestmove contest stress skale -- ./my-solver%n"
                + "  bestmove contest stress skale --suite skale --submissions class --csv > marks.csv")
final class StressCommand extends ContestCommands.OnTask {
    private static final Duration USUAL_LIMIT = Duration.ofSeconds(2);

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "COMMAND",
            description = "Your program and its arguments, after --. No shell reads them.")
    List<String> command = new ArrayList<>();

    @Option(names = "--runs", paramLabel = "N", description = "How many inputs to generate (default: 100).")
    int runs = 100;

    @Mixin
    Seed seed = new Seed();

    @Option(
            names = "--time-limit",
            paramLabel = "S",
            description = "Seconds for each run (default: a package's limit, or 2).")
    Optional<Double> seconds = Optional.empty();

    @Option(
            names = "--suite",
            paramLabel = "DIR",
            description = "Use the .in files there, or a package with its scored groups, instead of generated inputs.")
    Optional<String> suite = Optional.empty();

    @Option(
            names = "--submissions",
            paramLabel = "DIR",
            description = "In place of a COMMAND, compile and mark each C, C++, Java or Python file there on the suite."
                    + " Exit 1 only if one could not be marked.")
    Optional<String> submissions = Optional.empty();

    @Option(names = "--csv", description = "Print the points by group as CSV, a row for each program.")
    boolean csv;

    @Option(names = "--files", description = "The program uses the statement's file names.")
    boolean files;

    @Option(names = "--input-name", paramLabel = "NAME", description = "The file that the program reads.")
    Optional<String> inputName = Optional.empty();

    @Option(names = "--output-name", paramLabel = "NAME", description = "The file that the program writes.")
    Optional<String> outputName = Optional.empty();

    @Override
    public int run(Console console) throws IOException {
        Task task = task();
        if (command.isEmpty() == submissions.isEmpty()) {
            throw InputException.invalid("expected either your program's command, after --, or --submissions DIR");
        }
        if (suite.isEmpty()) {
            if (csv || submissions.isPresent()) {
                throw InputException.invalid("marking needs --suite DIR, such as a package from 'contest package'");
            }
            return generated(console, new Stress(task, program(command, Optional.empty())));
        }
        Suite tests = Suite.in(Source.path(suite.get()));
        Program program = program(command, tests.timeLimit());
        SuiteRun run = new SuiteRun(console, task, tests);
        if (submissions.isPresent()) {
            return markAll(console, run, program, Submission.in(Source.path(submissions.get())));
        }
        return csv ? markOne(console, run, program) : show(console, run, new Stress(task, program));
    }

    private Program program(List<String> words, Optional<Duration> suitesLimit) {
        return new Program(
                words,
                seconds.map(ReplyFlags.Timed::duration).or(() -> suitesLimit).orElse(USUAL_LIMIT),
                inputName.orElseGet(() -> files ? withFiles().inputFile() : ""),
                outputName.orElseGet(() -> files ? withFiles().outputFile() : ""));
    }

    /** Stops at the first failure. */
    private int generated(Console console, Stress stress) throws IOException {
        Bounds.check("runs", runs, 1, 10_000_000);
        Effort effort = console.progress.start();
        for (int i = 0; i < runs; i++) {
            Trial trial = stress.run(stress.input(seed.value(), i, runs));
            console.print(SuiteRun.line("run " + (i + 1), SuiteRun.NAME_WIDTH, trial));
            console.flush();
            effort.report((i + 1.0) / runs);
            if (!trial.passed()) {
                new FailureReport(console, stress).shrunk(trial);
                return Console.NO;
            }
        }
        console.print("Passed " + runs + " of " + runs + ".");
        return Console.DONE;
    }

    private static int show(Console console, SuiteRun run, Stress stress) throws IOException {
        List<Marks.Failure> failures = run.show(stress.program()).failures();
        if (failures.isEmpty()) {
            return Console.DONE;
        }
        Marks.Failure first = failures.get(0);
        // A package's large tests are meant to be too much for a slow program, and a smaller one would show no more.
        if (run.isRefusal(first.test())
                || run.suite.isPackage() && first.trial().outcome() == Trial.Outcome.TIME_OUT) {
            console.print("\nThe first failure: " + Words.escape(first.describe()));
        } else {
            new FailureReport(console, stress).shrunk(first.trial());
        }
        return Console.NO;
    }

    private static int markOne(Console console, SuiteRun run, Program program) throws IOException {
        Marks marks = run.mark(program);
        new MarkSheet(console, run.suite, true).add(String.join(" ", program.command()), marks);
        return marks.failures().isEmpty() ? Console.DONE : Console.NO;
    }

    private int markAll(Console console, SuiteRun run, Program settings, List<Submission> all) {
        MarkSheet sheet = new MarkSheet(console, run.suite, csv);
        int done = 0;
        int marked = 0;
        for (Submission submission : all) {
            try (Build build = new Build()) {
                sheet.add(submission.name(), run.mark(settings.apart(build.command(submission))));
                marked++;
            } catch (Build.DoesNotCompile e) {
                sheet.addCompileError(submission.name(), String.valueOf(e.getMessage()));
                marked++;
            } catch (InputException | IOException e) {
                sheet.addUnmarked(submission.name(), console.describe(e));
            }
            console.progress.accept((double) ++done / all.size());
        }
        sheet.finish();
        console.flush();
        console.say("Marked " + marked + " of " + Words.count(all.size(), "submission") + ", out of "
                + Marks.plain(run.suite.points()) + " points.");
        return marked == all.size() ? Console.DONE : Console.NO;
    }
}
