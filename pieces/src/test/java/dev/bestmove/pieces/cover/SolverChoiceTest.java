package dev.bestmove.pieces.cover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.text.Inventory;
import dev.bestmove.pieces.text.PuzzleReader;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the listing and counting tables of {@link SolverChoice}. No other test fails if a slower solver is chosen. */
class SolverChoiceTest {
    @ParameterizedTest
    @CsvSource({
        "pentominoes, 1, 1, 3x20, SCAN, BITBOARD_LAYERS",
        "pentominoes, 1, 1, 6x10, SCAN, BITBOARD_LAYERS",
        "11, 18, 18, 6x6, FRONTIER, FRONTIER",
        "soma, 1, 1, 3x3x3, FRONTIER, BITBOARD_FEWEST_FIRST",
        "pentominoes, 0, 1, 5x6, FRONTIER, BITBOARD_LAYERS",
        "hexominoes, 0, 1, 6x12, FRONTIER, FRONTIER",
        "hexominoes, 1, 1, 14x15, FEWEST_FIRST, FEWEST_FIRST",
        "pentominoes, 2, 2, 10x12, RACE_FAVOURING_FEWEST_FIRST, FRONTIER",
        "11, 0, 1000, 14x14, RACE_FAVOURING_FRONTIER, FRONTIER"
    })
    void eachKindOfPuzzleGetsItsSolvers(
            String pieces,
            int least,
            int most,
            String size,
            SolverChoice.Listing listing,
            SolverChoice.Counting counting) {
        PuzzleReader.Board board = PuzzleReader.board(size);
        List<PuzzleGeometry.Part> parts =
                Inventory.EMPTY.and("", pieces, least, most).parts();
        PuzzleGeometry geometry = new PuzzleGeometry(board.cells(), board.optional(), parts, List.of(), true, true);
        CoverProblem problem = new Placements(geometry, new StopCheck(1 << 14, Effort.FULL)).problem();
        assertThat(SolverChoice.forListing(problem)).isEqualTo(listing);
        assertThat(SolverChoice.forCounting(problem)).isEqualTo(counting);
    }
}
