package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpellingTest {
    private static final List<String> KNOWN = List.of(
            "A",
            "31",
            "gin",
            "soma",
            "hand",
            "colours",
            "diagonal",
            "trominoes",
            "pentominoes",
            "timeLimitMs",
            "--time-limit-ms",
            "--time-limit",
            "rummy.solve",
            "rummy.deal",
            "pieces.pack",
            "pieces.pairs");

    @ParameterizedTest
    @CsvSource({
        "gni, gin",
        "SOMMA, soma",
        "hnad, hand",
        "colors, colours",
        "diag, diagonal",
        "diagonally, diagonal",
        "pentaminos, pentominoes",
        "time_limit_ms, timeLimitMs",
        "--time-limt, --time-limit",
        "rumy.solve, rummy.solve",
        "rummy_solve, rummy.solve",
        "rummy.slove, rummy.solve",
        "piece.pair, pieces.pairs",
        "pack, pieces.pack"
    })
    void aTypoGetsItsSuggestion(String typed, String meant) {
        assertThat(Spelling.nearest(typed, KNOWN)).contains(meant);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "kanoodle",
                "dominoes",
                "pentacubes",
                "Q",
                "32",
                "",
                "-",
                ".",
                "go",
                "size",
                "rummy.",
                "rummy.move",
                "rummy.scan",
                "pieces.turn",
                "chess.solve"
            })
    void anotherWordGetsNone(String typed) {
        assertThat(Spelling.nearest(typed, KNOWN)).isEmpty();
    }

    @Test
    void theKnownNamesAreListedEitherWay() {
        assertThat(Words.unknown("set", "kanoodle", List.of("soma")))
                .isEqualTo("unknown set \"kanoodle\". Known: soma");
        assertThat(Words.unknown("set", "sona", List.of("soma")))
                .isEqualTo("unknown set \"sona\"; did you mean \"soma\"? Known: soma");
    }
}
