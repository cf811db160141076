package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests {@code contest stress} as a student uses it. The command saves failing inputs in the current directory, so each
 * test runs it in a separate process.
 */
@DisabledOnOs(OS.WINDOWS)
@Tag("judge")
class StressCommandIT {
    private static final String STRESS = "$BESTMOVE contest stress ";

    @TempDir
    Path folder;

    @BeforeEach
    void writeSolution() throws IOException {
        Files.writeString(folder.resolve("pairs.awk"), """
                NR == 1 && $1 > 1000 && slow { system("sleep 600") }
                NR > 1 { up = ""; down = ""
                  for (i = 2; i <= length($1); i++) {
                    d = substr($1, i, 1) - substr($1, 1, 1); up = up "," (9 + d); down = down "," (9 - d) }
                  pairs += seen[down]; seen[up]++ }
                END { printf "%.0f\\n", bits ? pairs % 2 ^ bits : pairs }
                """);
    }

    @Test
    void aCountThatOverflowsIsCaughtAtFullSize() throws IOException {
        String out =
                Shell.run(folder, STRESS + "puzzle --runs 12 --time-limit 60 -- awk -v bits=32 -f pairs.awk; echo $?");
        assertThat(out)
                .containsPattern("run 7 +ok")
                .containsPattern("run 8, full size +wrong answer")
                .contains("it does not fit in 32 bits", "Look for a number that overflows", "puzzle-failure.in")
                .endsWith("\n1\n");
    }

    @Test
    void aRightProgramPassesAtFullSizeToo() throws IOException {
        assertThat(Shell.run(folder, STRESS + "puzzle --runs 10 --time-limit 60 -- awk -f pairs.awk"))
                .contains("run 10, full size")
                .endsWith("Passed 10 of 10.\n");
    }

    @Test
    void aSlowProgramIsToldSoAndCanBeTriedOnSmallInputsAlone() throws IOException {
        String slow = " --runs 2 --time-limit 5 -- awk -v slow=1 -f pairs.awk";
        assertThat(Shell.run(folder, STRESS + "puzzle" + slow))
                .contains("too slow on a full-size one", "--small")
                .doesNotContain("Shrinking");
        assertThat(Shell.run(folder, STRESS + "puzzle --small" + slow))
                .endsWith("Passed 2 of 2. None was of full size.\n");
    }

    @Test
    void aGroupThatThePackageSkipsIsShownAndExplained() throws IOException {
        Map<String, String> files = Map.of(
                "problem.yaml", "type: scoring\n",
                "data/secret/testdata.yaml", "on_reject: break\ngrader_flags: accept_if_any_accepted\n",
                "data/secret/1-still/testdata.yaml", "accept_score: 2.5\ngrader_flags: min\n",
                "data/secret/1-still/a.in", "1\n1\n",
                "data/secret/2-moves/testdata.yaml", "accept_score: 7.5\ngrader_flags: min\n",
                "data/secret/2-moves/a.in", "2\n1 2\n2 1\n",
                "data/secret/2-moves/b.in", "3\n1 1 2\n2 2 1\n3 4 5\n");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve("tests").resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        String program = "sh -c 'read n; case $n in 1) echo 9;; 2) echo 0;; 3) echo 2;; esac'";
        assertThat(Shell.run(folder, STRESS + "tabla --suite tests --time-limit 60 -- " + program))
                .containsIgnoringWhitespaces(
                        "still wrong answer 0 2.5 moves skipped 0 7.5 Score: 0 of 10; the package stops");
    }

    @Test
    void aProgramThatDidNotWriteTheFileIsNotShownItsInputAsItsAnswer() throws IOException {
        assertThat(Shell.run(folder, STRESS + "tabla --files --time-limit 60 -- echo 0"))
                .contains(
                        "Your program's answer\n  (nothing)\n",
                        "it did not write tabla.txt, but printed to standard output",
                        "leave out --files");
        assertThat(Shell.run(folder, STRESS + "tabla --time-limit 60 -- cat tabla.txt"))
                .contains("put --files before");
    }
}
