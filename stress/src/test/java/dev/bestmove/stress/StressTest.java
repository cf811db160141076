package dev.bestmove.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.contest.Task;
import dev.bestmove.core.Effort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class StressTest {
    /** Right for every deal without jokers. */
    private static final String IGNORES_JOKERS = """
            NR > 1 { split("", held); for (i = 2; i <= NF; i++) held[$i] = 1; laid = 0; runs = ""
              for (s = 1; s <= 4; s++) { n = 0; run = ""
                for (r = 1; r <= 14; r++) { card = r substr("KHTP", s, 1)
                  if (card in held) { n++; run = run " " card; continue }
                  if (n >= 4) { runs = runs (laid ? " |" : "") run; laid += n }
                  n = 0; run = "" } }
              print laid runs }""";

    private static final String COUNTS_PAIRS = """
            NR > 1 { up = ""; down = ""
              for (i = 2; i <= length($1); i++) { d = substr($1, i, 1) - substr($1, 1, 1); up = up "," (9 + d); down = down "," (9 - d) }
              pairs += seen[down]; seen[up]++ }
            END { print pairs + 0 }""";

    @TempDir
    Path folder;

    private static Stress stress(String task, int millis, String... command) {
        return new Stress(Task.named(task), new Program(List.of(command), Duration.ofMillis(millis), "", ""));
    }

    @Test
    void aSolverThatIgnoresJokersIsShrunkToOneDealOfFourCards() throws IOException {
        Stress stress = stress("skale", 20_000, "awk", IGNORES_JOKERS);
        Trial trial = stress.run(stress.input(1, 60, 100));
        assertThat(trial.outcome()).isEqualTo(Trial.Outcome.WRONG_ANSWER);
        assertThat(stress.shrink(trial, Effort.FULL).input())
                .matches("1\n4( \\w+){4}\n")
                .contains("J");
    }

    @Test
    void aRightSolverPassesTwoHundredRuns() throws IOException {
        Stress stress = stress("puzzle", 20_000, "awk", COUNTS_PAIRS);
        for (int run = 0; run < 200; run++) {
            assertThat(stress.run(stress.input(1, run, 200)).outcome()).isEqualTo(Trial.Outcome.OK);
        }
    }

    @ParameterizedTest
    @CsvSource({"exit 3, 20000, CRASH", "yes, 20000, TOO_MUCH_OUTPUT", "sleep 60, 100, TIME_OUT", "echo 0, 20000, OK"})
    void eachWayToFailIsNamed(String script, int millis, Trial.Outcome outcome) throws IOException {
        assertThat(stress("tabla", millis, "sh", "-c", script).run("1\n1\n").outcome())
                .isEqualTo(outcome);
    }

    @Test
    void anOrphanedChildIsStopped() throws IOException {
        Path pid = folder.resolve("pid");
        stress("tabla", 20_000, "sh", "-c", "sleep 600 & echo $! > \"$0\"", pid.toString())
                .run("1\n1\n");
        assertThat(ProcessTreeTest.isRunning(Files.readString(pid).strip())).isFalse();
    }

    @Test
    void aJavaClassIsNotTakenForADirectoryOfItsName() {
        Program program = new Program(List.of("java", "-cp", "target", "src"), Duration.ofSeconds(1), "in", "out");
        assertThat(program.portable())
                .containsExactly(
                        "java", "-cp", Path.of("target").toAbsolutePath().toString(), "src");
    }

    @ParameterizedTest
    @CsvSource({"java Main src", "java -jar none.jar src"})
    void aJavaProgramsOwnArgumentIsStillAPath(String command) {
        assertThat(new Program(List.of(command.split(" ")), Duration.ofSeconds(1), "in", "out").portable())
                .endsWith(Path.of("src").toAbsolutePath().toString());
    }

    @Test
    void namedFilesAreInAScratchDirectoryAndRelativePathsStillWork() throws IOException {
        Path script = Path.of("")
                .toAbsolutePath()
                .relativize(Files.writeString(folder.resolve("solve.sh"), "test -s tabla.in && echo 0 > tabla.out"));
        Program program =
                new Program(List.of("sh", script.toString()), Duration.ofSeconds(20), "tabla.in", "tabla.out");
        assertThat(new Stress(Task.named("tabla"), program).run("1\n1\n").outcome())
                .isEqualTo(Trial.Outcome.OK);
        assertThat(Path.of("tabla.out")).doesNotExist();
    }
}
