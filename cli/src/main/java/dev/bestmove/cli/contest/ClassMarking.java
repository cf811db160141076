package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.contest.Task;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Problem;
import dev.bestmove.judge.Suite;
import dev.bestmove.stress.Bubblewrap;
import dev.bestmove.stress.Build;
import dev.bestmove.stress.Confinement;
import dev.bestmove.stress.Program;
import dev.bestmove.stress.Sandbox;
import dev.bestmove.stress.Submission;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * {@code contest stress --submissions}: compiles every student's program, runs it on a suite of tests, and prints the
 * marks.
 *
 * @param folder the folder that the suite was read from
 */
record ClassMarking(Console console, Task task, Path folder, Suite suite, boolean csv) {
    /**
     * Marks every submission in a folder, and returns the exit code. All get the time limit and file names of
     * {@code settings}.
     *
     * @param settings has the time limit and the file names for all of them
     */
    int markAll(Path submissions, Program settings, boolean sandboxed) throws IOException {
        List<Submission> all = Submission.in(submissions);
        Sandbox sandbox = sandboxed ? Bubblewrap.hiding(secrets(submissions)) : Sandbox.NONE;
        Confinement.Limits limits = new Confinement.Limits(
                suite.settings().memoryBytes().orElse(Problem.of(task).memoryBytes()),
                suite.settings().outputBytes());
        SuiteRun run = new SuiteRun(console, task, suite);
        MarkSheet sheet = new MarkSheet(console, suite, csv);
        int done = 0;
        int marked = 0;
        for (Submission submission : all) {
            try (Build build = new Build(sandbox, limits)) {
                submission.checkLinks(folder);
                Marks marks = run.mark(build.program(submission, settings));
                if (!submission.alone() && marks.isSilent()) {
                    throw InputException.invalid("it writes no answer, so it may be a part of a program beside it");
                }
                sheet.add(submission.name(), marks);
                marked++;
            } catch (Build.DoesNotCompile e) {
                sheet.addCompileError(submission.name(), String.valueOf(e.getMessage()));
                marked++;
            } catch (InputException | IOException | UncheckedIOException e) {
                sheet.addUnmarked(submission.name(), console.describe(e));
            }
            console.progress.accept((double) ++done / all.size());
        }
        sheet.finish();
        console.flush();
        String points = Marks.plain(suite.points());
        console.say("Marked " + marked + " of " + Words.count(all.size(), "submission") + ", out of " + points
                + (points.equals("1") ? " point." : " points."));
        return marked == all.size() ? Console.DONE : Console.NO;
    }

    /**
     * Returns the folders that the sandbox must hide: the tests and the submissions. An answer file may be a link, so
     * the folder of its target is hidden too.
     */
    private List<Path> secrets(Path submissions) throws IOException {
        Set<Path> secrets = new LinkedHashSet<>(List.of(folder, submissions));
        for (Suite.Test test : suite.root().tests()) {
            if (Files.exists(test.answer())) {
                secrets.add(test.answer().toRealPath().resolveSibling(""));
            }
        }
        return List.copyOf(secrets);
    }
}
