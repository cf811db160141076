package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuilderTest {
    private static Puzzle.Builder small() {
        return Puzzle.builder()
                .piece("red", "##", 0, 3)
                .piece("L", "##/#.", 1, 1)
                .piece("I", "###", 0, 1)
                .board("####/####/###.");
    }

    private static void assertRefused(Runnable reader, String field, String cause) {
        assertThatExceptionOfType(InputException.class).isThrownBy(reader::run).satisfies(e -> {
            assertThat(e.field()).isEqualTo(field);
            assertThat(e.describe()).contains(cause);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LL../L.../III.",
                "L L . .\nL . . .\nI I I .\n",
                "ll##\r\nl###\r\niii.\r\n",
                "L,L,,\nL,,,\nI,I,I,\n",
                "L\tL\nL\nI\tI\tI",
                "[\"LL..\", \"L...\", \"III.\"]"
            })
    void placedPiecesAreReadAsTheyWereMeant(String drawing) {
        assertThat(small().placed(drawing).build().placed()).hasToString("L L . .\nL . . .\nI I I .");
    }

    @Test
    void piecesThatTouchTheirTwinsAreToldApart() {
        assertThat(small().placed("red red red red/. . . ./. . . .")
                        .build()
                        .placed()
                        .toString())
                .startsWith("red:1 red:1 red:2 red:2\n");
        assertThat(small().placed("red:7 red:3 . ./red:7 red:3 . ./. . . .")
                        .build()
                        .placed()
                        .toString())
                .startsWith("red:1 red:2 . .\nred:1 red:2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "..../LLL./....|line 1, column 6: the 3 cells marked L are the shape of piece I, not of L",
                "LLL./L.../....|no piece of this puzzle; L has 3 cells, as in ##/#.",
                "L.../..../....|the 1 cell marked L is no piece",
                "LL.L/L.LL/....|piece L is placed 2 times, and its count allows 1",
                "red red . ./red red . ./. . . .|more than one way",
                "Q.../..../....|unknown piece \"Q\"",
                "..../..../.III|piece I lies off the board",
                "LL/L/.|this row has 2 cells, and the board has 4",
                "LL../L...|the drawing has 2 rows, and the board has 3",
                "..../..../..../--/..../..../....|2 layers"
            })
    void aWrongDrawingIsNamedAsSuch(String drawing, String cause) {
        assertRefused(() -> small().placed(drawing).build(), "placed", cause);
    }

    @Test
    void aPlacedPieceMustLieInAWayThatIsAllowed() {
        Puzzle turned = small().placed(".L../LL../....").build();
        assertRefused(() -> turned.toBuilder().turn(false).build(), "placed", "turned or mirrored");
        assertRefused(
                () -> Puzzle.builder()
                        .pieces("soma")
                        .board("2x2x2")
                        .placed("AA/A./--/../A.")
                        .build(),
                "placed",
                "the shape of piece B, not of A");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"##\n#.\n--\n#.\n..", "##\n#\n\n---\n\n#", "X,X\nX,\n--,\nX,", "##/#./—/#.", "# #\n# .\n--\n# ."
            })
    void layersAreReadAsTheyWereMeant(String drawing) {
        Puzzle puzzle = Puzzle.of(drawing, drawing);
        assertThat(puzzle.board()).hasToString("##\n#.\n--\n#.\n..");
        assertThat(puzzle.pieces()).extracting(Piece::shape).containsExactly(puzzle.board());
    }

    @Test
    void everyPieceGetsANameOfItsOwn() {
        Puzzle puzzle = Puzzle.builder()
                .pieces("11 22")
                .pieces("trominoes")
                .pieces("trominoes")
                .piece("big", "trominoes", 1, 1)
                .piece("A", "#", 1, 1)
                .board("1x1")
                .build();
        assertThat(puzzle.pieces())
                .extracting(Piece::label)
                .containsExactly("B", "C", "I", "L", "I3", "L3", "bigI", "bigL", "A");
        assertRefused(() -> small().piece("red", "#", 1, 1), "name", "two pieces are named");
        assertRefused(() -> small().piece("<b>", "#", 1, 1), "name", "letters and digits");
        assertRefused(() -> small().piece("x", "#\n\n##", 1, 1), "pieces", "has 2 shapes");
        assertRefused(() -> small().piece("x", "#", 2, 1), "count", "the least first");
        assertRefused(() -> Puzzle.builder().pieces("#").build(), "board", "no board");
    }

    @Test
    void cellsAreLeftOpenByTheirLabels() {
        Puzzle.Builder builder = small().labels("Mon Tue . ./. . . ./1 2 3 .");
        Puzzle puzzle = builder.leave(List.of("mon", "3")).build();
        assertThat(puzzle.board()).hasToString(".###\n####\n##..");
        assertThat(puzzle.labelAt(0, 0, 0)).isEqualTo("Mon");
        assertThat(builder.placed("Mon I I I/. . . ./. . 3 .").build().placed().laid())
                .hasSize(1);
        assertThat(puzzle.placed().laid()).isEmpty();
        assertRefused(() -> builder.placed("III./..../....").build(), "placed", "covers Mon, which is to stay open");
        assertRefused(() -> builder.leave(List.of("Mom")).build(), "leave", "did you mean \"Mon\"");
        assertRefused(() -> builder.labels(". . . ./. . . ./. . . 4").build(), "labels", "on no cell");
        assertRefused(() -> small().leave(List.of("Mon")).build(), "leave", "has no labels");
    }

    /** Every domino between the two empty cells is off by one, so all of them must be taken back. */
    @Test
    void withManyPlacedNoneThatIsTakenBackCouldStay() {
        Puzzle puzzle = Puzzle.builder()
                .piece("D", "##", 0, Puzzle.ANY)
                .board("1x40")
                .placed("DDDD." + "D".repeat(30) + ".DDDD")
                .build();
        Hint hint = Pieces.hint(puzzle, Effort.FULL);
        assertThat(hint.takeBack()).hasSize(15);
        assertThat(hint.after().laid()).hasSize(4);
    }
}
