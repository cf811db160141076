package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.contest.Task;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Origin;
import dev.bestmove.judge.Problem;
import dev.bestmove.judge.RunSettings;
import dev.bestmove.judge.Suite;
import dev.bestmove.stress.Program;
import dev.bestmove.stress.Stress;
import dev.bestmove.stress.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code contest stress}: tests a user's program on generated inputs or on a suite, or marks a class's submissions. */
@Command(
        name = "stress",
        description = "Test your program on many inputs. If it fails one, shrink that input and exit with 1.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = "%nExample:%n  bestmove contest stress skale -- ./my-solver%n"
                + "  bestmove contest stress skale --suite skale --submissions class --csv > marks.csv")
final class StressCommand extends ContestCommands.OnTask {
    private static final int DEFAULT_RUNS = 100;

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "COMMAND",
            description = "Your program and its arguments, after --. They are run directly, without a shell.")
    List<String> command = new ArrayList<>();

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "How many inputs to generate (default: 100). The last few are of full size.")
    Optional<Integer> runs = Optional.empty();

    @Option(
            names = "--small",
            description = "Generate only small inputs. Use this for a program that is meant to be slow.")
    boolean small;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for the generated inputs (default: 1).")
    Optional<Long> seed = Optional.empty();

    @Option(
            names = "--time-limit",
            paramLabel = "S",
            description = "The time limit for each run, in seconds (default: the package's, or else the statement's).")
    Optional<Double> seconds = Optional.empty();

    @Option(
            names = "--suite",
            paramLabel = "DIR",
            description = "Use the tests in DIR instead of generated inputs. DIR holds .in files, or a judge's"
                    + " package with scored groups.")
    Optional<String> suite = Optional.empty();

    @Option(
            names = "--submissions",
            paramLabel = "DIR",
            description = "Instead of running a COMMAND, compile each C, C++, Java or Python file in DIR and mark it"
                    + " on the suite, in a sandbox. Exit with 1 only if a submission could not be marked.")
    Optional<String> submissions = Optional.empty();

    @Option(
            names = "--no-sandbox",
            description = "Run the submissions without a sandbox, with all your own rights. Use this if the machine"
                    + " has no sandbox.")
    boolean noSandbox;

    @Option(names = "--csv", description = "Print each group's points as CSV, with one row for each program.")
    boolean csv;

    @Option(names = "--files", description = "The program reads and writes the files that the statement names.")
    boolean files;

    @Option(names = "--input-name", paramLabel = "NAME", description = "The file that the program reads.")
    Optional<String> inputName = Optional.empty();

    @Option(names = "--output-name", paramLabel = "NAME", description = "The file that the program writes.")
    Optional<String> outputName = Optional.empty();

    @Override
    public int run(Console console) throws IOException {
        Task task = task();
        checkFlags();
        if (suite.isEmpty()) {
            return generated(console, new Stress(task, program(RunSettings.NONE)));
        }
        Path folder = Source.path(suite.get());
        Suite tests = Suite.in(folder);
        String packaged =
                Origin.of(folder).map(Origin::task).orElse(task.statement().name());
        if (!packaged.equals(task.statement().name())) {
            throw InputException.invalid(Words.quote(suite.get()) + " is a package of " + packaged + ", not of "
                    + task.statement().name());
        }
        Program program = program(tests.settings());
        if (submissions.isPresent()) {
            return new ClassMarking(console, task, folder, tests, csv)
                    .markAll(Source.path(submissions.get()), program, !noSandbox);
        }
        SuiteRun run = new SuiteRun(console, task, tests);
        return csv ? markOne(console, run, program) : show(console, run, new Stress(task, program));
    }

    private void checkFlags() {
        if (command.isEmpty() == submissions.isEmpty()) {
            throw InputException.invalid("expected either your program's command, after --, or --submissions DIR");
        }
        if (suite.isEmpty() && (csv || submissions.isPresent())) {
            throw InputException.invalid("marking needs --suite DIR, such as a package from 'contest package'");
        }
        if (suite.isPresent() && (runs.isPresent() || seed.isPresent() || small)) {
            throw InputException.invalid(
                    "--suite runs the tests in its folder; leave out --runs, --seed and --small, which are for"
                            + " generated inputs");
        }
        if (noSandbox && submissions.isEmpty()) {
            throw InputException.invalid(
                    "--no-sandbox is for --submissions; a command after -- always runs with your own rights");
        }
    }

    /**
     * Builds the program to run. Each setting comes from its flag if given, then from the package, then from the
     * statement.
     */
    private Program program(RunSettings settings) {
        return new Program(
                command,
                seconds.map(ReplyFlags.Timed::duration)
                        .or(settings::timeLimit)
                        .orElseGet(() -> Problem.of(task()).timeLimit()),
                inputName.orElseGet(() -> files ? withFiles().inputFile() : settings.inputName()),
                outputName.orElseGet(() -> files ? withFiles().outputFile() : settings.outputName()));
    }

    /** Runs the program on small inputs of growing size, and then on a few of full size. Stops at the first failure. */
    private int generated(Console console, Stress stress) throws IOException {
        int total = Bounds.check("runs", runs.orElse(DEFAULT_RUNS), 1, 10_000_000);
        int smallRuns = small ? total : total - stress.fullSizeRuns(total);
        List<String> fullSize = List.of();
        Effort effort = console.progress.start();
        for (int i = 0; i < total; i++) {
            if (i == smallRuns) {
                fullSize = stress.fullSizeInputs(seed.orElse(1L));
            }
            boolean full = i >= smallRuns;
            Trial trial = stress.run(full ? fullSize.get(i - smallRuns) : stress.input(seed.orElse(1L), i, smallRuns));
            console.print(SuiteRun.line("run " + (i + 1) + (full ? ", full size" : ""), SuiteRun.NAME_WIDTH, trial));
            console.flush();
            effort.report((i + 1.0) / total);
            if (!trial.passed()) {
                FailureReport report = new FailureReport(console, stress);
                if (full && trial.outcome() == Trial.Outcome.TIME_OUT) {
                    report.tooSlow(trial);
                } else {
                    report.shrunk(trial);
                }
                return Console.NO;
            }
        }
        console.print("Passed " + total + " of " + total + "." + (smallRuns == total ? " None was of full size." : ""));
        return Console.DONE;
    }

    private static int show(Console console, SuiteRun run, Stress stress) throws IOException {
        List<Marks.Failure> failures = run.show(stress.program()).failures();
        if (failures.isEmpty()) {
            return Console.DONE;
        }
        Marks.Failure first = failures.get(0);
        // Do not shrink an input that is invalid on purpose, or a time-out in a package. A package's large tests are
        // meant to defeat a slow program, and a smaller input would explain nothing more.
        if (run.isRefusal(first.test())
                || run.suite.isPackage() && first.trial().outcome() == Trial.Outcome.TIME_OUT) {
            console.print("\nThe first failure: " + Words.escape(first.describe()));
        } else {
            new FailureReport(console, stress).shrunk(first.trial());
        }
        return Console.NO;
    }

    private static int markOne(Console console, SuiteRun run, Program program) {
        Marks marks = run.mark(program);
        new MarkSheet(console, run.suite, true).add(String.join(" ", program.command()), marks);
        return marks.failures().isEmpty() ? Console.DONE : Console.NO;
    }
}
