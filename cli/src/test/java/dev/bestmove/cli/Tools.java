package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.InputException;
import dev.bestmove.stress.Bubblewrap;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** Finds and runs the external programs that some tests need, such as compilers. */
final class Tools {
    private Tools() {}

    /**
     * Skips the test if a program is not on the PATH. With {@code -Dbestmove.requireCompilers=true}, as in CI, the test
     * fails instead.
     */
    static void need(String... programs) {
        for (String program : programs) {
            boolean found = Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
            assertThat(found || !Boolean.getBoolean("bestmove.requireCompilers"))
                    .as("%s is on the PATH", program)
                    .isTrue();
            Assumptions.assumeTrue(found, program + " is not on the PATH");
        }
    }

    /**
     * Skips the test if bubblewrap does not work. With {@code -Dbestmove.requireCompilers=true} the test fails instead.
     */
    static void needSandbox() throws IOException {
        assertThat(hasSandbox() || !Boolean.getBoolean("bestmove.requireCompilers"))
                .as("bubblewrap works")
                .isTrue();
        Assumptions.assumeTrue(hasSandbox(), "bubblewrap does not work here");
    }

    /** Returns the flags that {@code --submissions} needs here: {@code --no-sandbox} if bubblewrap does not work. */
    static List<String> sandboxFlags() throws IOException {
        return hasSandbox() ? List.of() : List.of("--no-sandbox");
    }

    private static boolean hasSandbox() throws IOException {
        try {
            Bubblewrap.hiding(List.of());
            return true;
        } catch (InputException none) {
            return false;
        }
    }

    /**
     * Runs a program with a file as its input. Its standard output is read last, and so must fit in a pipe's buffer.
     */
    static Run run(Path input, List<?> command) {
        try {
            Process process = new ProcessBuilder(
                            command.stream().map(Object::toString).toList())
                    .redirectInput(input.toFile())
                    .start();
            String err = new String(process.getErrorStream().readAllBytes(), ISO_8859_1);
            String out = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
            return new Run(process.waitFor(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
