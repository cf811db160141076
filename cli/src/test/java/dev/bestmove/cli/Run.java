package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** The exit code and the output of one command. {@link #of} runs the command line in this JVM. */
record Run(int code, String out, String err) {
    static Run of(byte[] input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(
                new Console(new ByteArrayInputStream(input), out, err, false, false),
                Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    static Run of(String input, Object... args) {
        return of(input.getBytes(UTF_8), args);
    }

    /** Runs a command line whose words are separated by spaces. An underscore stands for a space inside a word. */
    static Run words(String input, String command) {
        return of(
                input,
                Arrays.stream(command.split(" ", -1))
                        .map(word -> word.replace('_', ' '))
                        .toArray());
    }
}
