package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the sets, boards and drawings of the grids other than squares. */
class GridsTest {
    @ParameterizedTest
    @CsvSource({
        "hexiamonds, 6x6, 624, 156",
        "hexiamonds, 4x9, 148, 74",
        "tetrahexes, 4x7, 18, 9",
        "kanoodle, pyramid 5, 2448, 306",
        "kanoodle, 5x11, 371020, 92755",
        "iq-puzzler, 5x11, 4331140, 1082785",
        "tetracubes, 2x4x4, 11120, 695"
    })
    void theNamedSetsGiveTheKnownCounts(String pieces, String board, long tilings, long distinct) {
        assertThat(Pieces.count(Puzzle.of(pieces, board))).isEqualTo(new Tilings(tilings, distinct, true));
    }

    /** A set is complete if it has the known number of pieces, and no piece can take the place of another. */
    @ParameterizedTest
    @CsvSource({
        "tetracubes, 8, 4",
        "pentacubes, 29, 5",
        "hexiamonds, 12, 6",
        "heptiamonds, 24, 7",
        "tetrahexes, 7, 4",
        "pentahexes, 22, 5"
    })
    void aSetHasEachShapeOnce(String set, int pieces, int area) {
        Puzzle whole = Puzzle.of(set, "2x2");
        assertThat(whole.pieces())
                .hasSize(pieces)
                .allMatch(piece -> piece.shape().area() == area);
        for (Piece piece : whole.pieces()) {
            Puzzle.Builder others =
                    Puzzle.builder().grid(whole.grid()).board(piece.shape().toString());
            whole.pieces().stream()
                    .filter(other -> !other.equals(piece))
                    .forEach(other -> others.pieces(other.shape().toString(), 0, 1));
            assertThat(Pieces.count(others.build()).tilings()).as(piece.label()).isZero();
        }
    }

    @Test
    void mirrorsChoosesTheConvention() {
        assertThat(Pieces.count(Puzzle.of("soma", "3x3x3").toBuilder()
                                .mirrors(false)
                                .build())
                        .distinct())
                .isEqualTo(480);
        assertThat(Pieces.count(Puzzle.of("pentominoes", "3x20").toBuilder()
                                .mirrors(false)
                                .build())
                        .distinct())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            TRIANGLE|^v^/v^v|###/###
            TRIANGLE|v^v/^v^|.###/.###
            TRIANGLE| ^/^v^|..#./.###
            TRIANGLE|v ^ ?|.###
            TRIANGLE|hexagon 1|###/###
            TRIANGLE|hexagon 2|..#####./.#######/.#######/..#####.
            TRIANGLE|triangle 3|..#../.###./#####
            TRIANGLE|2x1|.##./..##
            HEXAGON| # #/# # #/ # #|.##/###/##.
            HEXAGON|. # #/ # # #/  # # .|.##/###/##.
            HEXAGON|hexagon 2|.##/###/##.
            HEXAGON|triangle 2|.#/##
            HEXAGON|# # #/ # #/# # #|.###/.##./###.
            BALL|Pyramid 2|##/##/--/#./..
            BALL|##/##/--/#|##/##/--/#./..
            BALL|# # #/# # #/--/   #|###/###/--/.#./...
            """)
    void boardsAreReadAsTheyAreTyped(Grid grid, String typed, String plain) {
        Puzzle puzzle = Puzzle.builder().grid(grid).pieces("#").board(typed).build();
        assertThat(puzzle.board().toString()).isEqualTo(plain.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            TRIANGLE|v^v/^v^|AA./...|. A A ./. . . .
            TRIANGLE|v^v/^v^|A A v/^ v ^|. A A ./. . . .
            HEXAGON| # #/# # #/ # #| A ./. A ./ . .|. A ./. A ./. . .
            BALL|pyramid 2|AA/..|A A/. ./--/. ./. .
            BALL|pyramid 2|. ./. A/--/ A|. ./. A/--/A ./. .
            """)
    void placedPiecesMayBeWrittenOverACopyOfTheBoard(Grid grid, String board, String placed, String plain) {
        Puzzle puzzle = Puzzle.builder()
                .grid(grid)
                .pieces("##")
                .board(board)
                .placed(placed)
                .build();
        assertThat(puzzle.placed().toString()).isEqualTo(plain.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', ignoreLeadingAndTrailingWhitespace = false, textBlock = """
            TRIANGLE|#|^^v|points the wrong way
            TRIANGLE|#|^v/^v|points the wrong way
            TRIANGLE|123|2x2|skyline numbers are made of squares
            HEXAGON|#| ##/###|do not line up as hexagons do
            HEXAGON|#|##/--/##|only one layer
            HEXAGON|pentominoes|2x2|is made of squares, but this puzzle is made of hexagons
            BALL|soma|pyramid 3|is made of cubes, but this puzzle is made of balls
            BALL|#|2x2x2|balls do not form a box
            BALL|#|###/###/###/--/##./##./.../--/.../.#./...|do not lie on each other
            BALL|#|pyramid|the length of one side
            BALL|#|pyramid 23|larger than the limit
            SQUARE|kanoodle|pyramid 5|set the grid to ball
            """)
    void aShapeThatTheGridCannotHaveIsRefused(Grid grid, String pieces, String board, String message) {
        assertThatThrownBy(() ->
                        Puzzle.builder().grid(grid).pieces(pieces).board(board).build())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aPyramidIsStackedSoThatNoBallHangsInTheAir() {
        Packing pile = Pieces.pack(Puzzle.of("kanoodle", "pyramid 5"), Effort.FULL)
                .solution()
                .orElseThrow();
        Set<PlainPuzzle.Cube> laid = new HashSet<>();
        for (List<LaidPiece> step : pile.stackingOrder()) {
            step.forEach(piece -> laid.addAll(PlainPuzzle.cubes(piece.cells())));
            for (PlainPuzzle.Cube ball : laid) {
                for (int i = 0; i < 4 && ball.layer() > 0; i++) {
                    assertThat(laid).contains(ball.plus(new PlainPuzzle.Cube(-1, i / 2, i % 2), 1));
                }
            }
        }
        assertThat(pile.stackingOrder()).hasSize(12);
        assertThat(laid).hasSize(55);
    }
}
