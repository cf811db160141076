package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    private static String draw(int[][] owner, IntPredicate shown) {
        return Arrays.stream(owner)
                .map(row -> Arrays.stream(row)
                        .mapToObj(cell -> shown.test(cell) ? "#" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }

    /** Cuts a board into random pieces, so that most puzzles have a solution. Some pieces are not connected. */
    private static Puzzle cut(SeededRandom random, int rows, int columns, int count) {
        int[][] owner = new int[rows][columns];
        int[][] seeds = new int[count][];
        Arrays.setAll(seeds, i -> new int[] {random.below(rows), random.below(columns)});
        for (int cell = 0; cell < rows * columns; cell++) {
            int row = cell / columns;
            int column = cell % columns;
            owner[row][column] = IntStream.range(0, count)
                    .boxed()
                    .min(Comparator.comparingInt(i -> Math.abs(seeds[i][0] - row) + Math.abs(seeds[i][1] - column)))
                    .orElseThrow();
        }
        if (random.below(3) == 0) {
            owner[random.below(rows)][random.below(columns)] = random.below(count + 1) - 1;
        }
        String pieces = IntStream.range(0, count)
                .mapToObj(i -> draw(owner, cell -> cell == i))
                .filter(piece -> piece.contains("#"))
                .collect(Collectors.joining("\n\n"));
        return Puzzle.builder()
                .pieces(pieces)
                .board(draw(owner, cell -> cell >= 0))
                .flip(random.below(3) > 0)
                .turn(random.below(3) > 0)
                .build();
    }

    private static void agreesWithTheTwin(Puzzle puzzle, int threads) {
        TwinTest.agree(puzzle, new SlowPacker(PlainPuzzle.of(puzzle)), threads);
    }

    @Property(seed = "2", tries = 200)
    void smallBoardsMatchTheTwin(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        agreesWithTheTwin(
                cut(random, random.between(1, 4), random.between(2, 4), random.between(1, 6)), random.between(1, 3));
    }

    @Property(seed = "3", tries = 40)
    void wideAndLongBoardsMatchTheTwin(@ForAll long seed, @ForAll boolean wide) {
        SeededRandom random = new SeededRandom(seed);
        agreesWithTheTwin(cut(random, wide ? 9 : 2, wide ? random.between(9, 12) : 70, random.between(3, 6)), 2);
    }

    @ParameterizedTest
    @CsvSource({"3x20, 8, 2", "4x15, 1472, 368", "6x10, 9356, 2339"})
    void pentominoRectangles(String board, long tilings, long distinct) {
        assertThat(Pieces.count(Puzzle.of("pentominoes", board))).isEqualTo(new Tilings(tilings, distinct, true));
    }

    @Test
    void theChessboardWithoutItsMiddleHas65() {
        String board = "########\n".repeat(3) + "###..###\n".repeat(2) + "########\n".repeat(3);
        assertThat(Pieces.count(Puzzle.of("pentominoes", board))).isEqualTo(new Tilings(520, 65, true));
    }

    /**
     * Each corner is a region of one cell, which is too small for any piece. The wide board uses a different search.
     */
    @ParameterizedTest
    @ValueSource(ints = {3, 9})
    void aPieceInTwoPartsMayFillTwoPockets(int size) {
        int[][] owner = new int[size][size];
        owner[0][0] = 1;
        owner[size - 1][size - 1] = 1;
        String pieces = draw(owner, cell -> cell == 0) + "\n\n" + draw(owner, cell -> cell == 1);
        Puzzle puzzle = Puzzle.of(pieces, size + "x" + size);
        assertThat(Pieces.count(puzzle).tilings()).isEqualTo(2);
        agreesWithTheTwin(puzzle, 1);
    }

    /** ScanSearch keeps the cells ahead in one long, so a piece that reaches further needs another search. */
    @ParameterizedTest
    @ValueSource(ints = {55, 56, 57, 58, 64, 65, 66})
    void aPieceMayReachAsFarAsAWordOrFurther(int length) {
        String pieces = "#" + ".".repeat(length - 2) + "#\n\n" + "#".repeat(length - 2) + "\n\n#######";
        agreesWithTheTwin(Puzzle.of(pieces, "1x" + (length + 7)), 1);
    }

    @Test
    void aPackingIsDrawnWithItsLabelsAndHoles() {
        Puzzle puzzle = Puzzle.of("##\n#.\n\n#", "##.\n#.#");
        assertThat(Pieces.pack(puzzle, Effort.FULL).solution().orElseThrow()).hasToString("A A .\nA . B");
    }

    @Test
    void progressRisesToTheWhole() {
        List<Double> counted = new ArrayList<>();
        Pieces.count(Puzzle.of("pentominoes", "2x5x6"), Effort.FULL.onThreads(1).reportingTo(counted::add));
        List<Double> listed = new ArrayList<>();
        Pieces.packAll(Puzzle.of("pentominoes", "3x20"), Effort.FULL.reportingTo(listed::add), packing -> true);
        assertThat(counted).hasSizeGreaterThan(5).isSorted().endsWith(1.0);
        assertThat(listed).hasSizeGreaterThan(5).isSorted().endsWith(1.0);
    }

    @ParameterizedTest
    @CsvSource({"pentominoes, 3x20, 8, 8", "pentominoes, 3x20, 500, 8", "pentominoes, 2x3x10, 100, 96", "11, 1x2, 1, 1"
    })
    void aNumberPastTheLastSolutionSaysHowManyThereAre(String pieces, String board, int skip, int solutions) {
        Outcome outcome =
                Pieces.packFrom(Puzzle.of(pieces, board), BigInteger.valueOf(skip), Effort.FULL, each -> false);
        assertThat(outcome.reason()).startsWith("the puzzle has only " + solutions + " solution");
    }

    @Test
    void identicalPiecesMakeNoNewPictures() {
        assertThat(Pieces.count(Puzzle.of("11 ".repeat(18), "6x6")).tilings()).isEqualTo(6728);
    }

    @ParameterizedTest
    @CsvSource({
        "pentominoes, 6x11, the areas differ",
        "pentominoes, 2x30, piece F fits nowhere",
        "11 11, ###./...#, 'cover row 2, column 4'",
        "tetrominoes, 4x5, chessboard",
        "soma, 3x3x4, the volumes differ: the pieces have 27 cubes",
        "21 21 21, 3x3, every possibility was tried"
    })
    void noSolutionComesWithItsReason(String pieces, String board, String reason) {
        Outcome outcome = Pieces.pack(Puzzle.of(pieces, board.replace('/', '\n')), Effort.FULL);
        assertThat(outcome.solution()).isEmpty();
        assertThat(outcome.optimal()).isTrue();
        assertThat(outcome.reason()).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {
                "XXX/ X|###/.#.",
                "x x/xxx|#.#/###",
                "   ##/  ##|.##/##.",
                "# # #/  #|###/.#.",
                "# #   #/#   # #|##.#/#.##",
                "## #/# ##|##.#/#.##",
                "# #/# #|##/##",
                "# # #/# . .|###/#..",
                "#,,#/#,#,|#.#/##.",
                ",X,,/X,X,X,/,,,|.#./###",
                ",,/,,#/,#,#|.#/##",
                "\t#/#\t#|.#/##",
                "[\" ##\", \"##\", \"#\"]|.##/##./#..",
                "[['#', ''], ['#', '#']]|#./##",
                "My box/XX/X|##/#."
            })
    void aDrawingIsReadAsItWasMeant(String typed, String meant) {
        for (String text : List.of(typed, typed.replace('/', '\n'), typed.replace("/", "\r\n") + "\r\n")) {
            Puzzle puzzle = Puzzle.of(text, text);
            assertThat(puzzle.board()).as(text).hasToString(meant.replace('/', '\n'));
            assertThat(puzzle.pieces()).extracting(Piece::shape).containsExactly(puzzle.board());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "' #./## ', 2x2, write . for each gap",
        "'# # #/ # #', 2x2, write . for each gap",
        "'##,##', 2x2, one to a cell",
        "11, '#,#/,/#,#', all empty",
        "pentominoes/11, 2x2, after the set's name",
        "11, 65x64, '4,096'",
        "11, 17x16x16, '4,096'",
        "'--/#', 2x2, one is missing",
        "'#/--', 2x2, one is missing",
        "'#?', 2x2, # or X for a square and",
        "pentomino, 6x10, did you mean \"pentominoes\"",
        "11, 0x5, rows by columns",
        "..., 1x1, no square"
    })
    void unclearDrawingsAreRefused(String pieces, String board, String cause) {
        assertThatThrownBy(() -> Puzzle.of(pieces.replace('/', '\n'), board)).hasMessageContaining(cause);
    }
}
