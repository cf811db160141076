package dev.bestmove.pieces.cover.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.Placements;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FullTableTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1 << 10, 1 << 20})
    void aTableOfAnySizeGivesTheSameCount(int maxWords) {
        Cubes board = Cubes.box(1, 6, 8);
        PuzzleGeometry.Part domino = new PuzzleGeometry.Part("D", Cubes.box(1, 1, 2), 0, PuzzleGeometry.ANY);
        StopCheck stop = new StopCheck(1 << 14, Effort.FULL);
        PuzzleGeometry geometry = new PuzzleGeometry(board, board.with(), List.of(domino), List.of(), true, true);
        try (FrontierCounter counter = new FrontierCounter(new Placements(geometry, stop).problem(), maxWords, stop)) {
            assertThat(counter.count(new int[0], null)).isEqualTo(167089);
        }
    }
}
