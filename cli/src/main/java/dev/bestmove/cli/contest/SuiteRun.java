package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Paint;
import dev.bestmove.cli.console.Source;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Runs programs on a suite, whose inputs are all checked first, so that a bad one is never a student's fault. */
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
        tests = suite.groups().stream().flatMap(group -> group.tests().stream()).toList();
        for (Suite.Test test : tests) {
            check(test);
        }
        console.origin("", "");
    }

    /** An input may break the rules if its answer shows that it is meant to. */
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

    private Trial run(Program program, Suite.Test test) throws IOException {
        String input = text(test.input());
        console.origin("", "");
        return new Stress(task, program).run(input);
    }

    static String line(String name, int width, Trial trial) {
        return String.format(
                Locale.ROOT,
                "%s %-16s %5d ms",
                name + Words.padding(name, width),
                Marks.outcome(trial),
                trial.time().toMillis());
    }

    /** Whether the right output for a test is the statement's refusal. */
    boolean isRefusal(Suite.Test test) {
        return refusals.contains(test);
    }

    /** Leaves a group at its first failure, as a judge does. */
    Marks mark(Program program) throws IOException {
        Marks marks = new Marks(suite);
        for (Suite.Group group : suite.groups()) {
            for (int i = 0; i < group.tests().size() && marks.passes(group); i++) {
                marks.add(
                        group, group.tests().get(i), run(program, group.tests().get(i)));
            }
        }
        return marks;
    }

    /** Runs every test and prints its verdict, and then a package's score by group. */
    Marks show(Program program) throws IOException {
        int width = tests.stream().mapToInt(test -> test.name().length()).reduce(NAME_WIDTH, Math::max);
        Marks marks = new Marks(suite);
        int done = 0;
        int passed = 0;
        for (Suite.Group group : suite.groups()) {
            for (Suite.Test test : group.tests()) {
                Trial trial = run(program, test);
                marks.add(group, test, trial);
                console.print(line(Words.escape(test.name()), width, trial));
                console.flush();
                console.progress.accept((double) ++done / tests.size());
                passed += trial.passed() ? 1 : 0;
            }
        }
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
        console.print("\n" + Paint.table(rows));
        console.print("Score: " + Marks.plain(marks.total()) + " of " + Marks.plain(suite.points()) + ".");
    }
}
