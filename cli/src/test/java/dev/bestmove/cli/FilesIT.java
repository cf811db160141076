package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how the packaged program treats files, pipes and redirections that a shell sets up for it. */
@DisabledOnOs(OS.WINDOWS)
class FilesIT {
    private static final String BOARD = "1\n1\n";
    private static final String PUZZLE = "{\"pieces\": \"11\", \"board\": \"1x2\"}";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-o /dev/stdout >> log",
                "-o /dev/fd/1 >> log",
                "-o log >> log",
                "-o /dev/stderr 2>> log",
                "-o /dev/fd/3 3>> log"
            })
    void aFileThatIsOpenForAddingIsAddedTo(String redirection) throws IOException {
        Path log = file("log", "before\n");
        file("in", BOARD);
        assertThat(Shell.run(folder, "$BESTMOVE contest solve tabla in --plain " + redirection))
                .isEmpty();
        assertThat(log).hasContent("before\n0\n");
    }

    @ParameterizedTest
    @CsvSource({
        "12 21, pieces pairs /dev/stdin",
        "2 12 21, contest solve puzzle /dev/stdin",
        "1, contest check puzzle in /dev/stdin",
        "112/221, match3 moves /dev/stdin",
        "{}{}, batch /dev/stdin"
    })
    void aPipeThatIsNamedReadsAsAFileDoes(String content, String command) throws IOException {
        file("in", "2\n12\n21\n");
        file("saved", content + "\n");
        assertThat(Shell.run(folder, "cat saved | $BESTMOVE " + command + "; echo $?"))
                .isEqualTo(Shell.run(folder, "$BESTMOVE " + command + " < saved; echo $?"));
    }

    @ParameterizedTest
    @CsvSource({"-Xmx64m, 0, 0", "-Xmx64m, 1, 1", "-Xmx1k, 0, 3"})
    void aJvmThatCannotStartIsNoWrongAnswer(String options, String output, int code) throws IOException {
        file("in", BOARD);
        file("out", output);
        assertThat(Shell.run(folder, "JAVA_OPTS=" + options + " $BESTMOVE contest check tabla in out; echo $?"))
                .endsWith("\n" + code + "\n");
    }

    @Test
    void aCheckerStreamsFilesThatAreLargerThanItsHeap() throws IOException {
        assertThat(Shell.run(
                        folder,
                        "$BESTMOVE contest generate skale --size 400000 > in; $BESTMOVE contest solve skale in > ans;"
                                + " cat in | JAVA_OPTS=-Xmx12m $BESTMOVE contest check skale - ans ans"))
                .isEqualTo("ok 400,000 deals answered\n");
    }

    @Test
    void theAnswerAndTheVerdictShareStandardOutput() throws IOException {
        file("in", BOARD);
        assertThat(Shell.run(folder, "$BESTMOVE contest solve tabla in -o /dev/stdout > out; cat out"))
                .isEqualTo("0\nDatele introduse corespund restrictiilor impuse\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$BESTMOVE contest solve tabla -o s < s",
                "cat s | $BESTMOVE contest solve tabla -o s",
                "$BESTMOVE contest solve tabla /dev/stdin -o ./s < s"
            })
    void anInputThatIsReplacedIsKeptHoweverItCameIn(String command) throws IOException {
        Path input = file("s", BOARD);
        assertThat(Shell.run(folder, command)).contains("s.bak");
        assertThat(input).hasContent("0");
        assertThat(folder.resolve("s.bak")).hasContent(BOARD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"r --svg r", "--svg r < r", "r --svg link", "link --svg hard", "--pieces 11 --board b --svg b"})
    void aPictureNeverReplacesItsPuzzle(String arguments) throws IOException {
        Path puzzle = file("r", PUZZLE);
        Path board = file("b", "##");
        assertThat(Shell.run(folder, "ln -s r link; ln r hard; $BESTMOVE pieces pack " + arguments + "; echo $?"))
                .endsWith("give --svg another name\n2\n");
        assertThat(puzzle).hasContent(PUZZLE);
        assertThat(board).hasContent("##");
    }

    @Test
    void withNoSandboxNoSubmissionIsRun() throws IOException {
        Files.createDirectories(folder.resolve("tests"));
        Files.createDirectories(folder.resolve("class"));
        file("tests/a.in", BOARD);
        file("class/a", "#!/bin/sh\necho 0 | /usr/bin/tee " + folder.resolve("ran"))
                .toFile()
                .setExecutable(true);
        String mark = "PATH=$PWD/bin \"$JAVA_HOME/bin/java\" -cp '" + Shell.HOME.resolve("lib/bestmove.jar")
                + "' dev.bestmove.cli.Main contest stress tabla --suite tests --submissions class --time-limit 60";
        assertThat(Shell.run(folder, mark + "; echo $?"))
                .contains("bwrap is not installed", "--no-sandbox")
                .endsWith("\n2\n");
        Files.createDirectories(folder.resolve("bin"));
        for (String tool : List.of("bin/bwrap", "bin/prlimit")) {
            file(tool, "#!/bin/sh\necho no namespaces; exit 1").toFile().setExecutable(true);
        }
        assertThat(Shell.run(folder, mark)).contains("does not work here (no namespaces)", "--no-sandbox");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(Shell.run(folder, mark + " --no-sandbox")).contains("Marked 1 of 1");
        assertThat(folder.resolve("ran")).exists();
    }

    @Test
    @Timeout(120)
    void aRunThatIsInterruptedLeavesTheOldFileAndNoOther() throws IOException, InterruptedException {
        Path answer = file("answer", "old");
        Process process = Shell.start(folder, "exec $BESTMOVE contest solve skale -o answer");
        while (process.isAlive() && folder.toFile().list().length < 2) {
            LockSupport.parkNanos(10_000_000);
        }
        assertThat(folder.toFile().list()).hasSize(2);
        // The JVM ends on this signal as it does on Ctrl-C, and its input stays open.
        process.toHandle().destroy();
        process.waitFor();
        assertThat(folder.toFile().list()).containsExactly("answer");
        assertThat(answer).hasContent("old");
    }
}
