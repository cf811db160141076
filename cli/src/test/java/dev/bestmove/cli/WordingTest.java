package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the notes and messages that explain a result where the figure alone would mislead. */
class WordingTest {
    private static final String ENDLESS = "{\"name\":\"Slow\",\"board\":\"" + ("?".repeat(64) + "/").repeat(64)
            + "\",\"colours\":4,\"rules\":{\"preset\":\"plain\",\"refill\":true},\"moves\":20,\"goals\":{\"score\":100000000}}";

    @TempDir
    Path folder;

    private static Run run(String input, String command) {
        return Run.of(input, (Object[]) command.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "solve --rules gin --hand AD,6D,8S,10H,QD,JC,6H,AS,AH,QH,JD # discard 10H",
                "advise --rules gin --hand AD,6D,8S,10H,QD,JC,6H,AS,AH,QH,JD # 1. discard 10H",
                "advise --rules gin --hand AS,4S,9S,QS,2H,4H,8H,AD,7D,7C,QC # If the deal is about to end, discard QS, for penalty 53.",
                "solve --rules gin --hand A-4S,7H,7D,7C,9C-QC # That is big gin.",
                "advise --rules gin --hand A-4S,7H,7D,7C,9C-QC # discard nothing",
                "advise --rules gin --hand A-4S,7H,7D,7C,9C-JC --upcard QC # 1. take the upcard and discard nothing. That is big gin.",
                "solve --rules rummikub --hand r8,r9,J,k1 --not-opened # 27 of 30: draw",
                "solve --rules rummikub --hand r4 --table r1-3 # Lay 1 tile; penalty 0. That wins the deal.",
                "solve --rules rummikub --hand g4,g5,r2 --table g1-3 # add g4 g5 to g1 g2 g3",
                "solve --rules okey --indicator b2 --hand k3-5,r6,k6,o6,r10,b10,k10,r9-13,b3 # wins by discarding the wild tile, which counts double",
                "solve --rules okey --indicator b2 --hand r1-3,r1-3,k4-7,k4-7,o9 # wins with seven pairs, which counts double",
                "advise --rules indian --wild 7 --hand A-KS --upcard 7D # may not be taken"
            })
    void rummySaysWhatAPlayerWould(String command, String words) {
        assertThat(run("", "rummy " + command).out()).contains(words);
    }

    @Test
    void theBestMoveUnderRefillDoesNotChangeWithTheSeed() {
        String board = run("", "match3 generate --seed 3").out();
        List<List<String>> tables = IntStream.range(0, 8)
                .mapToObj(seed -> run(board, "match3 moves --rules classic --seed " + seed)
                        .out()
                        .lines()
                        .filter(line -> line.matches("\\d+\\. .*"))
                        .toList())
                .toList();
        assertThat(tables.stream().distinct()).hasSizeGreaterThan(1);
        assertThat(tables.stream()
                        .map(table -> table.stream()
                                .map(line -> line.replaceAll("\\s+\\d+$", ""))
                                .toList())
                        .distinct())
                .hasSize(1);
        assertThat(tables.get(0).stream()
                        .map(line -> -Double.parseDouble(line.split("\\s+", -1)[3]))
                        .toList())
                .isSorted();
    }

    @Test
    @Timeout(120)
    void noRateOrLimitComesFromNoGame() throws IOException {
        Path level = Files.writeString(folder.resolve("level.json"), ENDLESS);
        String limit = " --bot lookahead --time-limit 0.05";
        assertThat(run(ENDLESS, "match3 simulate" + limit).out())
                .contains("before any game was finished")
                .doesNotContain("0.0%");
        assertThat(run(ENDLESS, "match3 tune --win-rate 0.4" + limit).out())
                .startsWith("There is no limit to recommend.");
        assertThat(Run.of("", "match3", "simulate", level, level, "--csv", "--time-limit", 0.05)
                        .out()
                        .lines()
                        .skip(1))
                .containsExactly("\"Slow\",0,0,,,,,0,0,false", "\"Slow\",0,0,,,,,0,0,false");
    }

    /** If the time limit applied to each level separately, this test would take twenty minutes. */
    @Test
    @Timeout(120)
    void oneLimitCoversAllTheLevels() throws IOException {
        List<Object> command = new ArrayList<>(List.of("match3", "simulate", "--csv", "--time-limit", 2));
        command.addAll(Collections.nCopies(600, Files.writeString(folder.resolve("level.json"), ENDLESS)));
        assertThat(Run.of("", command.toArray()).out().lines().skip(1))
                .hasSize(600)
                .allMatch(row -> row.endsWith(",false"));
    }

    @Test
    void aPackingThatIsStoppedIsNotCalledImpossible() {
        assertThat(run("", "pieces pack --pieces pentominoes --board 6x10 --count --time-limit 0.0001")
                        .out())
                .isEqualTo("Unknown whether there is a solution: the time ran out before one was found.\n");
    }

    @Test
    void skylinesWithOneHeightACellAreReadAloud() {
        Run run = run("4,2,3,2\n1,3,2,3\n", "pieces pairs");
        assertThat(run.out()).contains("pieces    8");
        assertThat(run.err()).contains("read as a piece of its own");
        assertThat(run("", "pieces pack --pieces 2,2 --board 2x2").err()).contains("read as a piece of its own");
        assertThat(run("4232,1323\n", "pieces pairs").err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "match3 simulate",
                "match3 moves",
                "pieces pack",
                "pieces pairs",
                "batch",
                "rummy solve --hand J --rules -"
            })
    void bytesThatAreNoTextAreRefused(String command) {
        for (byte[] bytes : List.of(
                "{\"Čarobna šuma\":1}".getBytes(Charset.forName("windows-1250")),
                "{\"name\":\"Pond\"}".getBytes(StandardCharsets.UTF_16LE),
                new byte[] {(byte) 0xFF, (byte) 0xFE, 0, (byte) 0xDC})) {
            Run run = Run.of(bytes, (Object[]) command.split(" ", -1));
            assertThat(run.code()).isEqualTo(2);
            assertThat(run.out() + run.err()).contains("save as UTF-8");
        }
    }
}
