package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Target;
import dev.bestmove.cli.console.WrittenLines;
import dev.bestmove.contest.Task;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SafeFile;
import dev.bestmove.core.internal.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * Does the work of {@code contest solve}: writes the answer to standard output or to a file. Some tasks also ask for a
 * verdict line, which says whether the input is valid. That line goes to standard output.
 *
 * @param plain whether to leave out the verdict line
 */
record AnswerWriter(Console console, Task task, boolean plain) {
    int toConsole(String file) throws IOException {
        try (InputStream in = new Source(console, file).open()) {
            if (task.statement().accepted().isEmpty()) {
                task.solve(in, console.out);
                return Console.DONE;
            }
            ByteArrayOutputStream answer = new ByteArrayOutputStream();
            task.solve(in, answer);
            verdict(task.statement().accepted());
            answer.writeTo(console.out);
            return Console.DONE;
        } catch (InputException e) {
            throw refused(e);
        }
    }

    int toFile(String file, String output, boolean force) throws IOException {
        Source source = new Source(console, file);
        try (CheckedInputStream in = new CheckedInputStream(source.open(), new CRC32())) {
            Target target = Target.inPlaceOfInput(console, Source.path(output));
            Target.OwnOutput answer =
                    new Target.OwnOutput("an answer to " + task.statement().name(), this::isAnswer);
            // A pipe may be fed from the output file itself, which can be detected only after reading it.
            boolean piped = !Files.isRegularFile(Source.path(file));
            if (!piped && !target.is(source)) {
                target.refuseToDestroy(force, answer);
            }
            target.write(out -> {
                task.solve(in, out);
                // Only now is the input known to be good.
                if (target.is(source) || piped && holds(target.path(), in)) {
                    console.say("bestmove: the input is kept as "
                            + Words.escape(SafeFile.backUp(target.path()).toString()));
                } else if (piped) {
                    target.refuseToDestroy(force, answer);
                }
            });
            verdict(task.statement().accepted());
            return Console.DONE;
        } catch (InputException e) {
            throw refused(e);
        }
    }

    /** Whether every line of a file has the form of this task's answer. */
    private boolean isAnswer(Path file) throws IOException {
        AtomicLong index = new AtomicLong();
        return new WrittenLines(line -> task.isAnswerLine(index.getAndIncrement(), line)).isIn(file);
    }

    private static boolean holds(Path file, CheckedInputStream input) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            return false;
        }
        try (CheckedInputStream old = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            return old.transferTo(OutputStream.nullOutputStream()) > 0
                    && old.getChecksum().getValue() == input.getChecksum().getValue();
        }
    }

    private InputException refused(InputException e) {
        verdict(task.statement().refused());
        return e;
    }

    private void verdict(String line) {
        if (!plain && !line.isEmpty()) {
            console.print(line);
        }
    }
}
