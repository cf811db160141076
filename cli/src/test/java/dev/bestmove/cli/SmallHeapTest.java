package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that a large puzzle is solved or refused before the heap runs out. Each puzzle runs in its own JVM, with a
 * small heap.
 */
class SmallHeapTest {
    @ParameterizedTest
    @CsvSource({
        "32m, pack --pieces hexominoes --use any --board 15x16x17, 2, more memory than the limit of",
        "256m, hint --pieces hexominoes --use any --board 15x16x17, 2, more memory than the limit of",
        "32m, pack --pieces hexominoes --use any --board 6x6x6, 0, --"
    })
    void aPuzzleIsSolvedOrRefusedBeforeTheHeapRunsOut(String heap, String command, int code, String words)
            throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "pieces"));
        line.addAll(List.of(command.split(" ")));
        Process process = new ProcessBuilder(line).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).contains(words);
        assertThat(process.waitFor()).isEqualTo(code);
    }
}
