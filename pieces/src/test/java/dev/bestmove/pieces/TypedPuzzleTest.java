package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks how blank lines, letters and numbers are read in the drawings of a puzzle. */
class TypedPuzzleTest {
    private static Puzzle.Builder dominoes(String board) {
        return Puzzle.builder().pieces("##", 0, Puzzle.ANY).board(board);
    }

    private static String listed(Puzzle puzzle) {
        return puzzle.pieces().stream()
                .map(piece -> piece.label() + "=" + piece.shape().toString().replace('\n', '/'))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2x3 | A=###/###",
                "1x2x4 | A=####/####",
                "2X1×2 | A=##/--/##",
                "1 x 2 x 4 | A=####/####",
                "2x2, 1x3 | A=##/## B=###",
                "1x2*2 1x1*1 | A=## B=## C=#",
                "1x2/21/2 x 1 | A=## B=#./## C=#/#",
                "Bricks/1x2/##/#./1x3 | A=## B=##/#. C=###"
            })
    void aBrickMayBeGivenByItsSize(String pieces, String read) {
        assertThat(listed(Puzzle.of(pieces, "6x6"))).isEqualTo(read);
    }

    @ParameterizedTest
    @CsvSource({
        "6 1x2x2, 1x2x4*6 for six",
        "1x2x2 6, found \"6\"",
        "6 x 2x2, found \"6\"",
        "6*1x2, for six",
        "1x2:6, for six",
        "1x2*0, for six",
        "1x2*257, more pieces than the limit",
        "2x0, found \"2x0\"",
        "2x, found \"2x\"",
        "1x2x3x4, found \"1x2x3x4\"",
        "99x99x99, larger than the limit"
    })
    void aWrongSizeOfABrickIsRefused(String pieces, String message) {
        assertThatThrownBy(() -> Puzzle.of(pieces, "6x6"))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.field()).isEqualTo("pieces"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "###\n###\n\n###\n###",
                "###\r\n###\r\n \r\n###\r\n###\r\n",
                "###/###//###/###",
                "###\n\n###\n\n\n###\n\n###",
                "###\n###\n\n###",
                "###\n###\n--\n###\n###\n\n###\n###",
                "['###', '###', '', '###', '###']",
                "[[['#','#'],['#','#']],[['#','#'],['#','#']]]",
                "[\n [\n  ['#','#'],\n  ['#','#']\n ],\n [\n  ['#','#'],\n  ['#','#']\n ]\n]",
                "#,#\n#,#\n\n#,#\n#,#",
                "#,#\n#,#\n,\n#,#\n#,#",
                "#\t#\n#\t#\n\t\n#\t#\n#\t#"
            })
    void aGapThatMaySeparateLayersIsRefused(String board) {
        assertThatThrownBy(() -> dominoes(board))
                .hasMessageContaining("write -- there")
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.field()).isEqualTo("board"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "###/###/--/###/### | 32",
                "###/###//--//###/### | 32",
                "###//###//--//###//### | 32",
                "//###/###/###/###// | 11",
                "###//###//###//### | 11",
                "My box//###/###/###/### | 11"
            })
    void otherBlankLinesAreOnlySpacing(String board, long tilings) {
        for (String text : List.of(board, board.replace("/", "\n"), board.replace("/", "\r\r\n"))) {
            assertThat(Pieces.count(dominoes(text).build()).tilings()).as(text).isEqualTo(tilings);
        }
    }

    @Test
    void aBracketOnALineOfItsOwnIsNoBlankLine() {
        String printed = "[\n [\n  '#',\n  '#'\n ],\n [\n  '#',\n  '.'\n ]\n]";
        assertThat(listed(Puzzle.of(printed, printed))).isEqualTo("A=##/#.");
    }

    @Test
    void placedPiecesAndLabelsAreToldAboutLayersToo() {
        assertThatThrownBy(() -> dominoes("2x2x2").placed("AA/..//../..").build())
                .hasMessageContaining("put a line -- between layers");
        assertThatThrownBy(
                        () -> dominoes("2x2x2").labels("a,b\nc,d\n,\ne,f\ng,h").build())
                .hasMessageContaining("put a line -- between layers");
        assertThatThrownBy(() -> dominoes("4x2").placed(".,.\n\nA,A").build())
                .hasMessageContaining("may stand for an empty row");
        assertThat(dominoes("3x2").placed("../..//AA").build().placed()).hasToString(". .\n. .\nA A");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "P/PP//Q/QQ | P=#./## Q=#./##",
                "IIII | I=####",
                "III//UUU/U.U | I=### U=###/#.#",
                "t t t/. t . | t=###/.#.",
                "L,,/L,L, | L=#./##",
                "My pieces/LL/L//M | L=##/#. M=#",
                ".X/XX//YY//## | X=.#/## Y=## A=##",
                "XX/X//XXX | A=##/#. B=###",
                "OO/O//OOO | A=##/#. B=###",
                "LL/L//LLL/L//II | L=##/#. L4=###/#.. I=##",
                "VV/V./--/V./.. | V=##/#./--/#./..",
                "AAEEE/BBCCC | A=## E=### B=## C=###",
                "A A B/A B B | A=##/#. B=.#/##",
                "PP Q/P  QQ | P=##/#. Q=#./##",
                "ŽŽ//21 | Ž=## A=#./##"
            })
    void piecesDrawnInLettersAreNamedByThem(String typed, String meant) {
        for (String text : List.of(typed, typed.replace("/", "\r\n"))) {
            assertThat(listed(Puzzle.of(text, "9x9"))).as(text).isEqualTo(meant);
        }
    }

    @Test
    void aGivenNameWinsOverTheLetter() {
        assertThat(listed(Puzzle.builder()
                        .piece("hook", "P/PP", 1, 1)
                        .board("2x2")
                        .build()))
                .isEqualTo("hook=#./##");
        assertThatThrownBy(() -> Puzzle.builder().piece("hook", "PP//QQ", 1, 1)).hasMessageContaining("has 2 shapes");
    }

    @Test
    void aSolutionGivesBackItsPieces() {
        String solution = Pieces.pack(Puzzle.of("soma", "3x3x3"), Effort.FULL)
                .solution()
                .orElseThrow()
                .toString();
        assertThat(Pieces.count(Puzzle.of(solution, "3x3x3")).tilings()).isEqualTo(11_520);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tangram | unknown set of pieces \"tangram\". Known",
                "L | a letter alone names no shape",
                "F//I//L | a letter alone names no shape",
                "F I L P | expected a set's name alone",
                "Set/SS/S//TT | expected a set's name alone",
                "L/###/# | a piece drawn all in one letter",
                "F/.FF/FF./.F. | are not joined",
                "XO/XX | O may be a second piece or an empty cell"
            })
    void lettersThatMayMeanSomethingElseAreRefused(String pieces, String cause) {
        assertThatThrownBy(() -> Puzzle.of(pieces, "9x9")).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 1 -1/1 1 1", "[[-1, 0], [0, 0]]", "# # -1/# # #", "#,-1\n#,#"})
    void aNegativeNumberIsNamedAsTheCause(String board) {
        assertThatThrownBy(() -> dominoes(board)).hasMessageStartingWith("found \"-1\", but a cell cannot be");
    }
}
