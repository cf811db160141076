package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Holds varied puzzles to budgets of nodes, so that a poor choice of method fails a test although its answer is right.
 * A budget is in millions, and is two or three times what the job takes. A million nodes take about 10 ms.
 */
class NodeBudgetTest {
    private static Effort within(long millions) {
        return Effort.FULL.onThreads(1).withinNodes(millions * 1_000_000);
    }

    /** The pieces are separated by spaces. A piece or a set may end in a star and the number of its copies. */
    static Puzzle puzzle(String pieces, String board) {
        Puzzle.Builder puzzle = Puzzle.builder().board(board);
        for (String piece : pieces.split(" ", -1)) {
            String[] shapeAndCount = (piece + "*1").split("\\*", -1);
            int copies = Integer.parseInt(shapeAndCount[1]);
            puzzle.pieces(shapeAndCount[0], copies, copies);
        }
        return puzzle.build();
    }

    /** The numbers of tilings are those that the benchmarks' plain search finds. */
    @ParameterizedTest
    @CsvSource({
        "HEAP, 1, 0, 1, 1",
        "HEAP, 2, 73, 4, 12",
        "HEAP, 3, 76, 3, 12",
        "HEAP, 4, 306, 8, 20",
        "HEAP, 5, 23, 2, 6",
        "TOWER, 1, 534, 8, 30",
        "TOWER, 2, 68, 3, 9",
        "TOWER, 3, 714, 11, 50",
        "TOWER, 4, 4, 1, 6",
        "TOWER, 5, 46, 2, 4",
        "SLAB, 1, 26, 1, 6",
        "SLAB, 2, 56, 2, 9",
        "SLAB, 3, 108, 5, 22",
        "SLAB, 4, 472, 8, 22",
        "SLAB, 5, 76, 3, 10",
        "HOLES, 1, 310, 3, 6",
        "HOLES, 2, 1014, 2, 10",
        "HOLES, 3, 662, 8, 8",
        "HOLES, 4, 864, 6, 12",
        "HOLES, 5, 551, 4, 11"
    })
    void pentominoFigures(RandomFigures family, long seed, int tilings, long toCount, long toList) {
        Puzzle puzzle = Puzzle.of("pentominoes", family.draw(seed));
        assertThat(Pieces.hint(puzzle, within(1)).optimal()).isTrue();
        assertThat(Pieces.count(puzzle, within(toCount)))
                .returns(true, Tilings::optimal)
                .returns((long) tilings, Tilings::tilings);
        List<Packing> all = new ArrayList<>();
        assertThat(Pieces.packAll(puzzle, within(toList), all::add).optimal()).isTrue();
        assertThat(all).hasSize(tilings).doesNotHaveDuplicates();
        Outcome middle = Pieces.packFrom(puzzle, BigInteger.valueOf(tilings / 2), within(toList), packing -> false);
        assertThat(middle.solution()).isEqualTo(all.stream().skip(tilings / 2).findFirst());
    }

    @ParameterizedTest
    @CsvSource({
        "pentominoes, 3x4x5, 3940, 75",
        "pentominoes, 2x5x6, 264, 10",
        "pentominoes, 6x10, 2339, 1",
        "####/####*13 ###*3 ##/##/--/##/## ##/##, 5x5x5, 572, 35",
        "####/####*27, 6x6x6, 0, 6",
        "####/.#..*30, 10x15, 2274, 2"
    })
    void counts(String pieces, String board, long distinct, long budget) {
        assertThat(Pieces.count(puzzle(pieces, board), within(budget)))
                .returns(true, Tilings::optimal)
                .returns(distinct, Tilings::distinct);
    }

    /** Without the symmetry, this would take over a thousand million nodes. */
    @Test
    void theLastSolutionOfACube() {
        Puzzle puzzle = puzzle("####/.#..*25", "5x5x5");
        List<Packing> last = new ArrayList<>();
        assertThat(Pieces.packFrom(puzzle, BigInteger.valueOf(60_671), within(250), last::add)
                        .optimal())
                .isTrue();
        assertThat(last).hasSize(1);
    }

    /**
     * The middle of a cube has thousands of symmetric starts, and sorting them all out would cost more than the search.
     */
    @ParameterizedTest
    @CsvSource({"15x15x15, 180", "10x12x15, 60", "5x20x20, 60", "60x60, 180"})
    void anyPentominoesOnALargeSymmetricBoard(String board, long budget) {
        Puzzle puzzle =
                Puzzle.builder().board(board).pieces("pentominoes", 0, 1000).build();
        assertThat(Pieces.pack(puzzle, within(budget)).solution()).isPresent();
    }

    /** A lucky search can be many times quicker than an unlucky one, so these budgets are wider. */
    @ParameterizedTest
    @CsvSource({
        "####/.#..*25, 5x5x5, 5",
        "###./..##*25, 5x5x5, 30",
        "####/.#..*45, 15x15, 30",
        "###/.#.*256, 32x32, 5",
        "pentominoes*5, 15x20, 15",
        "pentominoes*2, 4x5x6, 30"
    })
    void firstSolutions(String pieces, String board, long budget) {
        assertThat(Pieces.pack(puzzle(pieces, board), within(budget)).solution())
                .isPresent();
    }
}
