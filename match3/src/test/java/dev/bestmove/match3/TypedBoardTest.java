package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests parsing boards in the forms in which people type, print and save them. */
class TypedBoardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "112/221",
                "1 1 2 / 2 2 1",
                "[[1, 1, 2], [2, 2, 1]]",
                "[[1, 1, 2],\n [2, 2, 1]]",
                "[[1 1 2]\n [2 2 1]]",
                "[\n  [\n    1,\n    1,\n    2\n  ],\n  [\n    2,\n    2,\n    1\n  ]\n]",
                "board = np.array([[1., 1., 2.],\n  [2., 2., 1.]])",
                "int[][] b = {\n\t{1, 1, 2},\n\t{2, 2, 1},\n};",
                "[1, 1, 2]\n[2, 2, 1]",
                "[1 1 2; 2 2 1]",
                "1,1,2;2,2,1",
                "[\"112\", \"221\"]",
                "[\n '1 1 2',\n '2 2 1',\n]",
                "[['1', '1', '2'], ['2', '2', '1']]",
                "[1][1][2]\n[2][2][1]",
                "\"112\",\n\"221\"",
                "\t1 1 2\n\t2 2 1",
                "1,1,2,,\r\n2,2,1,,\r\n,,,,\r\n",
                "1;1;2\n2;2;1",
                "1\t1\t2\n2\t2\t1",
                "\"1\",\"1\",\"2\"\n\"2\",\"2\",\"1\"",
                "My board, level 3\n1 1 2\n2 2 1",
                "Map\n112\n221",
                "112\n\n221",
                "# Level 3/10 (hard)\n\n112\n221",
                "Уровень 1\n112\n221",
                "sep=;\nMy board;;\n;;\n1;1;2\n2;2;1",
                "Level 3\nby the pond\n112/221"
            })
    void eachIsTheSameBoard(String text) {
        assertThat(Board.parse(text)).hasToString("1 1 2\n2 2 1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                ",2,2,/1,1,2,1 | . 2 2 ./1 1 2 1",
                "Level 4;;;/;2;2;/1;1;2;1 | . 2 2 ./1 1 2 1",
                "1,2/,1 | 1 2/. 1",
                "1,,2/1,,2 | 1 . 2/1 . 2",
                "2\t\t2/1\t1\t2 | 2 . 2/1 1 2",
                "[['', 'R'], ['G', 'R']] | . R/G R",
                ".,,/1,2,1 | . . ./1 2 1",
                "red, Red, blue/black, green, # | R R B/K G #",
                "Board/RGBRGB/GRRBBG | R G B R G B/G R R B B G",
                "Level 1/RGB/GRR | R G B/G R R",
                "B O A R D/RGBRG | B O A R D/R G B R G",
                "Rgb/Gbr | R G B/G B R",
                "12/21//12/21 | 1 2/2 1/1 2/2 1",
                "abc/def/ghi | A B C/D E F/G H I",
                "12 3:h 45/21345 | 1 2 3:h 4 5/2 1 3 4 5",
                "123 456/234 561 | 1 2 3 4 5 6/2 3 4 5 6 1"
            })
    void cellsStayInTheirPlaces(String typed, String meant) {
        for (String text : List.of(typed, typed.replace("/", "\r\n"))) {
            assertThat(Board.parse(text)).as(text).hasToString(meant.replace('/', '\n'));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1 2 12/12 3 1/2 12 4 | line 1, column 5: \"12\" may be one cell or 2",
                "1,2,3/1,10,3 | line 2, column 3: \"10\" may be one cell",
                "112 221 | between rows",
                "1 2 3/1 -1 2 | line 2, column 3: found \"-1\", but a cell cannot be a negative number; write . for",
                "[[-1, 1, 2], [2, 2, 1]] | line 1, column 3: found \"-1\"",
                "1.0,-1.0/2.0,1.0 | found \"-1.0\"",
                "123/1\u221212 | line 2, column 2: found \"-1\"",
                "112/221/345//112/221/345 | line 5, column 1: a blank line above this row may begin a second board",
                "cat dog/dog cat | \"cat\" may be one cell",
                "Board/RGBRG/GRRBB/BGBRG | line 1, column 1: \"Board\" may be a title",
                "LEVEL/RGBRG/GRRBB/BGBRG | may be a title",
                "board: 1 1 2/2 2 1 | ends in what may be a row",
                "RGBR/RGBRG/GRRBB | row 2 has 5 cells",
                "xxx/112/221 | not both",
                ",inf,2,/1,1,2,1 | a row with a word in it",
                "1 none 2/2 2 1 | a row with a word in it",
                "12abc/11223/22112 | may be a title",
                ",1,2/,2,1 | the first column is all empty",
                "1,2/,/2,1 | line 2, column 1: this row is all empty",
                "1,,2 3/1,2,3 | an empty cell may be meant",
                "[[1, 2],/[1, 2, 3]] | row 2 has 3 cells",
                "0 1 2/2 1 0 | write . if 0 is an empty cell, or add 1 to every colour",
                "\uFFFDarobna/112/221 | save as UTF-8"
            })
    void whatIsUnclearIsRefusedByItsCause(String typed, String message) {
        assertThatThrownBy(() -> Board.parse(typed.replace('/', '\n')))
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.describe()).contains(message));
    }

    @Test
    void aLevelHasOneBoardWhateverItsBlankLines() {
        Level level = Level.on("???/???/???//???/???/???").goal(Goal.score(1)).build();
        assertThat(level.start(1).board().rows()).isEqualTo(6);
    }

    @Test
    void aSheetOfJellyKeepsItsEmptyEdges() {
        Board board = Level.on("????/????/????")
                .jelly(",,,\n,2,,\n,,,")
                .goal(Goal.JELLY)
                .build()
                .start(1)
                .board();
        assertThat(board.jelly(new Cell(2, 2))).isEqualTo(2);
    }
}
