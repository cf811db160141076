package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the launcher's first run, which writes a class-data archive. A script stands in for Java, and sends a signal
 * while the archive is half written.
 */
@EnabledOnOs(OS.LINUX)
class LauncherIT {
    /** Runs the launcher in its own process group, so that a signal to the group acts like Ctrl-C on a terminal. */
    private static final String FIRST_RUN = " JAVA_HOME=$PWD/jdk XDG_CACHE_HOME=$PWD/cache setsid -w $BESTMOVE";

    @TempDir
    Path folder;

    @BeforeEach
    void writeJava() throws IOException {
        Path java = Files.createDirectories(folder.resolve("jdk/bin")).resolve("java");
        Files.writeString(java, """
                #!/bin/sh
                case $1 in
                  -XX:DumpLoadedClassList=*) echo classes >"${1#*=}" ;;
                  -Xshare:dump) echo half >"${3#*=}"; eval "${WHILE_DUMPING:-}"; echo whole >"${3#*=}" ;;
                  *) echo ran ;;
                esac
                """);
        assertThat(java.toFile().setExecutable(true)).isTrue();
    }

    private String[] cache() {
        return folder.resolve("cache/bestmove").toFile().list();
    }

    /**
     * A build under nohup ignores HUP, and one in the background ignores INT. So those cases also give the exit code.
     */
    @ParameterizedTest
    @CsvSource({"kill -TERM 0", "kill -HUP 0; exit 129", "kill -INT 0; exit 130", "kill -KILL $$"})
    void anInterruptedFirstRunLeavesNothing(String signal) throws IOException {
        Shell.run(folder, "WHILE_DUMPING='" + signal + "'" + FIRST_RUN);
        assertThat(cache()).isEmpty();
    }

    @Test
    void aSignalStillEndsTheRun() throws IOException {
        assertThat(Shell.run(folder, "WHILE_DUMPING='kill -TERM 0'" + FIRST_RUN))
                .doesNotContain("ran");
    }

    @Test
    void theNextRunRemovesWhatAKilledOneLeft() throws IOException {
        Shell.run(folder, "WHILE_DUMPING='kill -KILL 0'" + FIRST_RUN);
        assertThat(cache()).hasSize(2);
        assertThat(Shell.run(folder, FIRST_RUN)).isEqualTo("ran\n");
        assertThat(cache()).hasSize(1);
        assertThat(folder.resolve("cache/bestmove").resolve(cache()[0])).hasContent("whole");
    }

    @Test
    void aJvmThatCannotMakeAnArchiveIsNotAskedAgain() throws IOException {
        assertThat(Shell.run(folder, "WHILE_DUMPING='exit 1'" + FIRST_RUN)).isEqualTo("ran\n");
        assertThat(Shell.run(folder, FIRST_RUN)).isEqualTo("ran\n");
        assertThat(cache()).hasSize(1);
        assertThat(folder.resolve("cache/bestmove").resolve(cache()[0])).isEmptyFile();
    }
}
