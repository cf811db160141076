package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.Verdict;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Checks a contestant's output file against an input. If the jury's answer is given, that is checked first. All files
 * are streamed.
 */
record OutputChecker(Console console, Task task, String input) {
    Verdict verdict(String output, Optional<String> answer) throws IOException {
        if (Stream.concat(Stream.of(input, output), answer.stream())
                        .filter(Source.STANDARD::equals)
                        .count()
                > 1) {
            throw InputException.invalid("only one of the files can be standard input");
        }
        if (answer.isEmpty() || !input.equals(Source.STANDARD) && Files.isRegularFile(Source.path(input))) {
            return verdict(input, output, answer);
        }
        // A pipe can be read only once, and the input is needed twice.
        Path copy = Files.createTempFile("bestmove-input", "");
        copy.toFile().deleteOnExit();
        try (InputStream in = new Source(console, input).open();
                OutputStream out = Files.newOutputStream(copy)) {
            in.transferTo(out);
        }
        return verdict(copy.toString(), output, answer);
    }

    private Verdict verdict(String inputFile, String output, Optional<String> answer) throws IOException {
        if (answer.isPresent()) {
            Verdict own = check(inputFile, answer.get());
            if (own.kind() != Verdict.Kind.RIGHT) {
                console.origin("", answer.get());
                throw InputException.invalid("the judge's own answer is wrong: " + own.message());
            }
        }
        if (!output.equals(Source.STANDARD) && Files.notExists(Source.path(output))) {
            check(inputFile, InputStream.nullInputStream());
            return new Verdict(Verdict.Kind.UNREADABLE, "there is no output file " + Words.escape(output));
        }
        return check(inputFile, output);
    }

    private Verdict check(String inputFile, String output) throws IOException {
        try (InputStream out = new Source(console, output).open()) {
            return check(inputFile, out);
        }
    }

    private Verdict check(String inputFile, InputStream output) throws IOException {
        try (InputStream in = new Source(console, inputFile).open()) {
            console.origin("", new Source(console, input).shown());
            return task.check(in, output);
        }
    }
}
