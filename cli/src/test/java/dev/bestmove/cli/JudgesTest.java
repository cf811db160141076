package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls {@code contest check} and {@code contest validate} with the arguments that each contest judge passes. */
class JudgesTest {
    private static final String INPUT = "2\n1\n1\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    /** Splits a command into words. A word that begins with @ names a file in the test's folder. */
    private String[] words(String command) {
        return Arrays.stream(("contest " + command).split(" ", -1))
                .map(word -> word.startsWith("@") ? folder + "/" + word.substring(1) : word)
                .toArray(String[]::new);
    }

    private Run run(String input, String command) {
        return Run.of(input, (Object[]) words(command));
    }

    @BeforeEach
    void writeFiles() throws IOException {
        file("in", INPUT);
        file("ans", "1\n");
        file("wrong", "5\n");
        file("bad", "2\n1\n0\n");
        file("refusal", "Input-ul nu convine conditiilor\n");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, 42, 1.0",
        "' \n1', 0, 42, 1.0",
        "2, 1, 43, 0.0",
        "x, 2, 43, 0.0",
        "3°, 2, 43, 0.0",
        "'', 2, 43, 0.0"
    })
    void eachJudgeGetsItsOwnConvention(String output, int testlib, int kattis, String cms) throws IOException {
        file("out", output);
        assertThat(run("", "check puzzle @in @out @ans").code()).isEqualTo(testlib);
        assertThat(run(INPUT, "check puzzle - @out @ans").code()).isEqualTo(testlib);
        assertThat(run(output, "check puzzle --judge kattis @in @ans @").code()).isEqualTo(kattis);
        assertThat(folder.resolve("judgemessage.txt")).content().contains("the number of pairs");
        Run run = run("", "check puzzle --judge cms @in @ans @out");
        assertThat(run.out()).isEqualTo(cms + "\n");
        assertThat(run.err().strip()).matches("[ -~]+").doesNotContain("\"\"");
    }

    @ParameterizedTest
    @CsvSource({
        "check puzzle --testset tests --group 1 @in @ans @ans, 0",
        "check puzzle @in --testset tests @wrong --group small @ans, 1",
        "check puzzle @in, 3",
        "check puzzle --judge kattis @in @ans @ case_sensitive --most 5 -x n=3, 42",
        "check puzzle --judge cms @in @ans @ans batch, 0",
        "check puzzle @bad @refusal @refusal, 0",
        "check puzzle @bad @ans @refusal, 1",
        "check puzzle @bad @ans, 1",
        "check puzzle @bad @refusal @ans, 3",
        "check puzzle @in @ans @wrong, 3",
        "check skale @bad @ans, 3",
        "check puzzle @in --verbose @ans, 3",
        "check puzzle @in @ans @ans -appes, 3",
        "check puzzle --judge cms @in @ans @ans -appes, 3",
        "check puzzle @in @ans @ans @report @more, 3",
        "check puzzle @in @ans @ans @no/report, 3",
        "check puzzle --judge kattis @in @ans @no, 3"
    })
    void aCheckerTakesWhatJudgesPassAndBlamesTheRightSide(String command, int code) {
        assertThat(run("1", command).code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({
        "--testset tests --group 1, 0, 1",
        "--judge testlib --testset tests --group 1 --testOverviewLogFileName @log --testCase 1, 0, 3",
        "--judge testlib @missing, 3, 3",
        "--judge kattis small, 42, 43",
        "--judge kattis n=5 --most 7 -x, 42, 43",
        "--judge kattis --most @bad, 42, 43",
        "--judge kattis @in, 42, 42",
        "--judge kattis @missing.in, 2, 2",
        "--jugde kattis, 2, 2",
        "@in @in, 2, 2"
    })
    void aValidatorTakesWhatJudgesPass(String arguments, int valid, int invalid) {
        assertThat(run(INPUT, "validate puzzle " + arguments).code()).isEqualTo(valid);
        assertThat(run(INPUT + " ", "validate puzzle " + arguments).code()).isEqualTo(invalid);
    }

    @Test
    void testlibsReportIsPlainOrXmlAndNeverReplacesATest() throws IOException {
        Path report = folder.resolve("report");
        run("", "check puzzle @in @wrong @ans @report");
        assertThat(report).hasContent("the number of pairs is 1, not 5");
        file("out", "<&>");
        run("", "check puzzle @in @out @ans @report -appes");
        assertThat(report)
                .hasContent("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"presentation-error\">"
                        + "found \"&lt;&amp;&gt;\"; expected the number of pairs</result>");
        run("", "check puzzle @in @out @wrong @report -APPES");
        assertThat(report).content().contains("outcome = \"fail\"");
        assertThat(run("", "check puzzle @in @out @ans @in").code()).isEqualTo(3);
        assertThat(folder.resolve("in")).hasContent(INPUT);
    }

    @Test
    void aMessageThatQuotesTheInputIsAsciiToo() throws IOException {
        file("odd", "2\n1\n3°\n");
        assertThat(run("", "check puzzle --judge cms @odd @refusal @ans").err()).contains("3\\u00b0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check puzzle @in - @ans",
                "check puzzle --judge kattis @in @ans @",
                "check puzzle --judge cms @in @ans -"
            })
    void aFaultOfOursIsNeverTheContestants(String command) {
        List<Runnable> faults = List.of(
                () -> {
                    throw new OutOfMemoryError();
                },
                () -> {
                    throw new IllegalStateException();
                });
        for (Runnable fault : faults) {
            InputStream failing = new InputStream() {
                @Override
                public int read() {
                    fault.run();
                    return -1;
                }

                @Override
                public int read(byte[] into, int offset, int length) {
                    return read();
                }
            };
            ByteArrayOutputStream err = new ByteArrayOutputStream();
            assertThat(Main.run(
                            new Console(failing, OutputStream.nullOutputStream(), err, false, false), words(command)))
                    .isEqualTo(3);
            assertThat(err.toString(UTF_8)).startsWith("FAIL ");
        }
    }
}
