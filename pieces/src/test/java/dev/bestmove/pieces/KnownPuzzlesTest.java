package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks puzzles too large for the slow reference solver, against published counts and formulas. */
@Timeout(120)
class KnownPuzzlesTest {
    static Puzzle any(String piece, String board) {
        return Puzzle.builder().pieces(piece, 0, Puzzle.ANY).board(board).build();
    }

    private static BigInteger tilings(Puzzle puzzle) {
        BigTilings count = Pieces.bigCount(puzzle, false, Effort.FULL);
        assertThat(count.optimal()).isTrue();
        assertThat(count.distinct()).isEmpty();
        return count.tilings();
    }

    @ParameterizedTest
    @CsvSource({
        "soma, 3x3x3, 11520, 240",
        "pentominoes, 2x3x10, 96, 12",
        "pentominoes, 6x5x2, 2112, 264",
        "pentominoes, 1x5x12, 4040, 1010"
    })
    void boxes(String pieces, String board, long tilings, long distinct) {
        for (int threads : new int[] {1, 3}) {
            assertThat(Pieces.count(Puzzle.of(pieces, board), Effort.FULL.onThreads(threads)))
                    .isEqualTo(new Tilings(tilings, distinct, true));
        }
    }

    /** This puzzle has too many states for one step of the layer counter. */
    @Test
    void pentominoesAndASquareOnAChessboard() {
        Puzzle puzzle =
                Puzzle.builder().pieces("pentominoes").pieces("22").board("8x8").build();
        assertThat(Pieces.count(puzzle, Effort.FULL.onThreads(3))).isEqualTo(new Tilings(129168, 16146, true));
    }

    /** Once the block is laid, at most 64 cells are left. */
    @Test
    void pentominoesBesideABlock() {
        Puzzle puzzle = Puzzle.builder()
                .pieces("pentominoes")
                .pieces("666666666666")
                .board("11x12")
                .build();
        assertThat(Pieces.count(puzzle)).isEqualTo(new Tilings(8080, 2020, true));
    }

    @ParameterizedTest
    @CsvSource({
        "##, 8x8, 12988816",
        "##, 12x12, 53060477521960000",
        "##, 14x14, 112202208776036178000000",
        "##, 4x4x4, 5051532105",
        "##/#., 9x9, 1193600",
        "###/#.., 10x10, 0",
        "####, 10x10, 0",
        "#, 64x64, 1"
    })
    void oneShape(String piece, String board, BigInteger tilings) {
        assertThat(tilings(any(piece, board))).isEqualTo(tilings);
    }

    @Test
    void aStripOfDominoesHasAFibonacciNumberOfTilings() {
        BigInteger[] pair = {BigInteger.ONE, BigInteger.ONE};
        for (int length = 1; length < 2048; length++) {
            pair = new BigInteger[] {pair[1], pair[0].add(pair[1])};
        }
        Puzzle strip = any("##", "2x2048");
        assertThat(tilings(strip)).isEqualTo(pair[1]);
        assertThat(Pieces.packFrom(strip, pair[1].subtract(BigInteger.ONE), Effort.FULL, packing -> false)
                        .solution())
                .hasValueSatisfying(last -> assertThat(last.laid())
                        .allMatch(piece -> piece.cells().toString().matches("\\.*#\\.*\n\\.*#\\.*")));
        assertThat(Pieces.packFrom(strip, pair[1], Effort.FULL, packing -> false)
                        .reason()
                        .replace(",", ""))
                .isEqualTo("the puzzle has only " + pair[1] + " solutions");
    }

    @Test
    void theOldCountSaysWhenItIsPastItsRange() {
        Puzzle puzzle = any("##", "2x100");
        assertThatThrownBy(() -> Pieces.count(puzzle))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("bigCount");
        Tilings count = Pieces.count(puzzle, Effort.FULL);
        assertThat(count).isEqualTo(new Tilings(Long.MAX_VALUE, Long.MAX_VALUE, false));
        assertThat(count.isPastRange()).isTrue();
        assertThat(Pieces.count(any("##", "2x90")).isPastRange()).isFalse();
    }

    @Test
    void twentyFiveLsAreRuledOutByStripes() {
        for (Puzzle puzzle : List.of(any("211", "10x10"), Puzzle.of("211 ".repeat(25), "10x10"))) {
            assertThat(Pieces.pack(puzzle, Effort.FULL).reason()).contains("in stripes");
        }
    }

    /** The pieces are written as in {@link NodeBudgetTest#puzzle}. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "####/####*27 | 6x6x6 | coloured from one corner like a chessboard, in blocks of 2 by 2 by 2, the board"
                        + " has 112 cubes of one colour and 104 of the other, but the nearest that these pieces can"
                        + " cover is 108 and 108",
                "####*25 | 10x10 | coloured from one corner like a chessboard, in blocks of 2 by 2, the board has 52",
                "####*686 | 14x14x14 | coloured from one corner like a chessboard, in blocks of 2 by 2 by 2",
                "###/.#.*25 | 10x10 | coloured like a chessboard, the board has 50 squares of one colour and 50 of the"
                        + " other, but the nearest that these pieces can cover is 51 and 49",
                "###*21 | .#######/########/########/########/########/########/########/######## | coloured with one"
                        + " diagonal in every 3 dark",
                "#########*100 | 30x30 | a colouring of the board in several colours shows",
                // No colouring rules this out, and a search finishes only if it caches dead ends.
                "###/.#.*72 | 6x48 | every possibility was tried"
            })
    void theReasonForNoSolutionIsGiven(String pieces, String board, String reason) {
        Puzzle puzzle = NodeBudgetTest.puzzle(pieces, board);
        assertThat(Pieces.pack(puzzle, Effort.FULL).reason()).startsWith(reason);
        assertThat(Pieces.count(puzzle)).isEqualTo(new Tilings(0, 0, true));
    }

    /** Each of these needs several rounds of the race for a first solution, in which threads share the search. */
    @ParameterizedTest
    @CsvSource({"###./..##*25, 5x5x5", "####/.#..*45, 15x15", "pentominoes*2, 4x5x6", "pentominoes, 2x5x6"})
    void theFirstSolutionsDoNotDependOnTheThreads(String pieces, String board) {
        Puzzle puzzle = NodeBudgetTest.puzzle(pieces, board);
        Outcome alone = Pieces.pack(puzzle, Effort.FULL.onThreads(1));
        assertThat(alone.solution()).isPresent();
        for (int threads : new int[] {2, 3, 16}) {
            assertThat(Pieces.pack(puzzle, Effort.FULL.onThreads(threads))).isEqualTo(alone);
        }
    }

    @ParameterizedTest
    @CsvSource({"trominoes, 2, 3", "tetrominoes, 5, 4", "pentominoes, 12, 5", "hexominoes, 35, 6"})
    void aSetHasEachShapeOnce(String name, int pieces, int area) {
        PlainPuzzle set = PlainPuzzle.of(Puzzle.of(name, "1x1"));
        SlowPacker twin = new SlowPacker(set);
        assertThat(set.parts()).hasSize(pieces).allMatch(part -> part.shape().size() == area);
        assertThat(set.parts().stream().map(part -> twin.poses(part.shape())).collect(Collectors.toSet()))
                .hasSize(pieces);
    }

    @Test
    void aRandomSolutionIsFairAndFollowsItsSeed() {
        Puzzle puzzle = any("##", "4x4");
        Map<String, Integer> drawn = new HashMap<>();
        for (int seed = 0; seed < 3600; seed++) {
            drawn.merge(
                    Pieces.packRandom(puzzle, seed, Effort.FULL)
                            .solution()
                            .orElseThrow()
                            .toString(),
                    1,
                    Integer::sum);
        }
        assertThat(drawn.values()).hasSize(36).allMatch(times -> times > 60 && times < 140);
        assertThat(Pieces.packRandom(any("##", "12x12"), 7, Effort.FULL)
                        .solution()
                        .orElseThrow())
                .hasToString(Pieces.packRandom(any("##", "12x12"), 7, Effort.FULL)
                        .solution()
                        .orElseThrow()
                        .toString());
    }

    /** The board has too many tilings to count, and its listing does not fill the cells in order. */
    @Test
    void aLateSolutionIsFoundWithoutTheWholeCount() {
        Puzzle puzzle = Puzzle.builder().pieces("##", 288, 288).board("24x24").build();
        int[] passed = {0};
        String[] listed = {""};
        Pieces.packAll(puzzle, Effort.FULL, packing -> {
            listed[0] = passed[0] == 2000 ? packing.toString() : "";
            return passed[0]++ < 2000;
        });
        assertThat(Pieces.packFrom(puzzle, BigInteger.valueOf(2000), Effort.FULL, packing -> false)
                        .solution()
                        .orElseThrow())
                .hasToString(listed[0]);
    }
}
