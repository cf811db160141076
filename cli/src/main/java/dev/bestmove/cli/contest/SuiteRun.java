package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.judge.Suite;
import dev.bestmove.stress.Program;
import dev.bestmove.stress.Stress;
import dev.bestmove.stress.Trial;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Runs programs on a suite of tests. It validates all the inputs first, so that a student is never blamed for a bad
 * test.
 */
final class SuiteRun {
    static final int NAME_WIDTH = 32;

    final Suite suite;

    private final Console console;
    private final Task task;
    private final List<Suite.Test> tests;
    private final Set<Suite.Test> refusals = new HashSet<>();

    SuiteRun(Console console, Task task, Suite suite) throws IOException {
        this.console = console;
        this.task = task;
        this.suite = suite;
        tests = suite.root().tests();
        for (Suite.Test test : tests) {
            check(test);
        }
        console.origin("", "");
        suite.warnings().forEach(warning -> console.say("bestmove: " + Words.escape(warning)));
    }

    /** Throws if a test's input is invalid, unless its answer file shows that the input is meant to be refused. */
    private void check(Suite.Test test) throws IOException {
        String input = text(test.input());
        try {
            task.solve(SavedText.of(input), OutputStream.nullOutputStream());
        } catch (InputException e) {
            String answer = Files.isRegularFile(test.answer()) ? text(test.answer()) : "";
            console.origin("", test.input().toString());
            if (task.check(SavedText.of(input), SavedText.of(answer)).kind() != Verdict.Kind.RIGHT) {
                throw e;
            }
            refusals.add(test);
        }
    }

    private String text(Path file) throws IOException {
        return new Source(console, file.toString()).text("");
    }

    private Trial run(Program program, Suite.Test test) {
        try {
            String input = text(test.input());
            console.origin("", "");
            return new Stress(task, program).run(input);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String line(String name, int width, Trial trial) {
        return String.format(
                Locale.ROOT,
                "%s %-16s %5d ms",
                name + Words.padding(name, width),
                Marks.outcome(trial),
                trial.time().toMillis());
    }

    /**
     * Returns whether a test's input is invalid on purpose, so that the right output is the statement's refusal
     * message.
     */
    boolean isRefusal(Suite.Test test) {
        return refusals.contains(test);
    }

    /** Scores a program without printing anything. Only the tests that the judge would run are run. */
    Marks mark(Program program) {
        return new Marks(suite, test -> Optional.of(run(program, test)).filter(trial -> !trial.passed()));
    }

    /** Runs every test and prints its verdict. For a package, it then prints the score of each group. */
    Marks show(Program program) {
        int width = tests.stream().mapToInt(test -> test.name().length()).reduce(NAME_WIDTH, Math::max);
        // A trial holds its whole input, so those that pass are not kept.
        Map<Suite.Test, Trial> failed = new HashMap<>();
        int done = 0;
        int passed = 0;
        for (Suite.Test test : tests) {
            Trial trial = run(program, test);
            if (trial.passed()) {
                passed++;
            } else {
                failed.put(test, trial);
            }
            console.print(line(Words.escape(test.name()), width, trial));
            console.flush();
            console.progress.accept((double) ++done / tests.size());
        }
        Marks marks = new Marks(suite, test -> Optional.ofNullable(failed.get(test)));
        console.print("Passed " + passed + " of " + tests.size() + ".");
        if (suite.isPackage()) {
            showGroups(marks);
        }
        return marks;
    }

    private void showGroups(Marks marks) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("group", "verdict", "points", "of")));
        for (Suite.Group group : suite.groups()) {
            rows.add(List.of(
                    Words.escape(group.name()),
                    marks.verdict(group),
                    Marks.plain(marks.points(group)),
                    Marks.plain(group.points())));
        }
        console.print("\n" + TextStyle.table(rows));
        console.print("Score: " + Marks.plain(marks.total()) + " of " + Marks.plain(suite.points())
                + marks.remark().map(remark -> "; " + remark).orElse("") + ".");
    }
}
