package dev.bestmove.cli;

import dev.bestmove.contest.Task;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SafeFile;
import dev.bestmove.core.internal.Words;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** {@code contest solve}: where the answer and the statement's verdict lines go. */
record Solving(Console console, Task task, boolean plain) {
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

    int toFile(String file, String output) throws IOException {
        Path target = Source.path(output);
        try (InputStream in = new Source(console, file).open()) {
            if (!file.equals(Source.STANDARD)
                    && Files.isRegularFile(target)
                    && Files.isSameFile(Source.path(file), target)) {
                replaceInput(in.readAllBytes(), target);
            } else {
                SafeFile.replace(target, out -> task.solve(in, out));
            }
            verdict(task.statement().accepted());
            return Console.DONE;
        } catch (InputException e) {
            throw refused(e);
        }
    }

    /** The answer is to overwrite its own input, so keep a copy, once the input is known to be good. */
    private void replaceInput(byte[] input, Path target) throws IOException {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        task.solve(new ByteArrayInputStream(input), answer);
        Path backup = SafeFile.create(
                n -> target.resolveSibling(target.getFileName() + ".bak" + (n == 1 ? "" : "." + n)), input);
        SafeFile.replace(target, answer::writeTo);
        console.say("bestmove: the input is kept as " + Words.escape(backup.toString()));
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
