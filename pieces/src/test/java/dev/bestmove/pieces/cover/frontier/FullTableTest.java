package dev.bestmove.pieces.cover.frontier;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.RandomPuzzles;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FullTableTest {
    /** In a small table, the threads keep overwriting the entries that the others are reading. */
    @ParameterizedTest
    @CsvSource({
        "0, 1, 6, 8, 167089",
        "1024, 1, 6, 8, 167089",
        "1048576, 1, 6, 8, 167089",
        "0, 8, 8, 8, 12988816",
        "8192, 8, 10, 10, 258584046368",
        "67108864, 8, 14, 14, 112202208776036178000000"
    })
    void aTableOfAnySizeGivesTheSameCount(int maxWords, int threads, int rows, int columns, BigInteger tilings) {
        Cells board = Cells.box(1, rows, columns);
        PuzzleGeometry.Part domino = RandomPuzzles.part("D", Cells.box(1, 1, 2), 0, PuzzleGeometry.ANY);
        StopCheck stop = new StopCheck(1 << 14, Effort.FULL);
        PuzzleGeometry geometry = RandomPuzzles.squares(board, board.with(), List.of(domino));
        CoverProblem problem = new Placements(geometry, stop).problem();
        for (int run = 0; run < 5; run++) {
            try (FrontierCounter counter =
                    new FrontierCounter(problem, FrontierCounter.ones(problem), maxWords, new Budget(stop))) {
                assertThat(counter.count(new int[0], null, Budget.UNLIMITED, threads, share -> {}))
                        .isTrue();
                assertThat(counter.covers()).isEqualTo(tilings);
            }
        }
    }
}
