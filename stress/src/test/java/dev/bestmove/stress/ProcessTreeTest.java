package dev.bestmove.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that stopping a program leaves none of its processes running, and no other process harmed. */
@EnabledOnOs(OS.LINUX)
class ProcessTreeTest {
    /** A process that has ended has no command, even before anyone has reaped it. */
    static boolean isRunning(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    private static String firstLine(Process process) throws IOException {
        try (BufferedReader out = process.inputReader(UTF_8)) {
            return out.readLine();
        }
    }

    /** Each {@code env} replaces itself with the next, so the child is often stopped between two programs. */
    @ParameterizedTest
    @ValueSource(strings = {"wait", "exit 3"})
    void aChildHasEndedWhenStopReturnsEvenIfItWasStartingAProgram(String ending) throws IOException {
        String script = "env ".repeat(100) + "sleep 100 >/dev/null & echo $!; " + ending;
        for (int run = 0; run < 100; run++) {
            ProcessTree tree = new ProcessTree();
            String child = firstLine(tree.start(new ProcessBuilder("sh", "-c", script)));
            tree.stop();
            assertThat(isRunning(child)).as("run %d", run).isFalse();
        }
    }

    @Test
    void anotherProgramIsLeftAloneEvenIfItHasNoEnvironment() throws IOException {
        ProcessTree tree = new ProcessTree();
        Process ours = tree.start(new ProcessBuilder("sleep", "100"));
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", "echo $$; read line");
        builder.environment().clear();
        Process other = builder.start();
        try {
            String pid = firstLine(other);
            assertThat(ProcFiles.environment(other.toHandle())).hasValue("");
            tree.stop();
            assertThat(isRunning(Long.toString(ours.pid()))).isFalse();
            assertThat(isRunning(pid)).isTrue();
        } finally {
            other.destroyForcibly();
        }
    }
}
