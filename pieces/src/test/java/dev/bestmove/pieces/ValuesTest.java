package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Checks {@code equals}, {@code hashCode} and {@code toString} of the public values. */
class ValuesTest {
    private static Puzzle.Builder dominoes() {
        return Puzzle.builder().piece("D", "##", 0, Puzzle.ANY).board("1x4");
    }

    @Test
    void puzzlesAreEqualHoweverTheyWereWritten() {
        assertThat(dominoes().build())
                .isEqualTo(dominoes().board("XXXX").build())
                .hasSameHashCodeAs(dominoes().board("XXXX").build())
                .isEqualTo(dominoes().build().toBuilder().build());
    }

    @Test
    void everyFieldTellsPuzzlesApart() {
        List<Puzzle.Builder> others = List.of(
                dominoes().board("4x1"),
                dominoes().board("##??"),
                dominoes().pieces("#"),
                dominoes().placed("DD.."),
                dominoes().labels("a . . ."),
                dominoes().flip(false),
                dominoes().turn(false),
                Puzzle.builder().piece("D", "##", 0, 2).board("1x4"),
                Puzzle.builder().piece("E", "##", 0, Puzzle.ANY).board("1x4"));
        others.forEach(
                other -> assertThat(other.build()).isNotEqualTo(dominoes().build()));
    }

    @Test
    void resultsAreEqualOnlyForEqualPuzzles() {
        List<Function<Puzzle, Object>> results = List.of(
                Puzzle::board,
                Puzzle::placed,
                puzzle -> Pieces.pack(puzzle, Effort.FULL),
                puzzle -> Pieces.hint(puzzle, Effort.FULL),
                puzzle -> Pieces.hint(puzzle, Effort.FULL).next().orElseThrow(),
                Pieces::count,
                puzzle -> Pieces.bigCount(puzzle, true, Effort.FULL));
        for (Function<Puzzle, Object> result : results) {
            assertThat(result.apply(dominoes().build()))
                    .isEqualTo(result.apply(dominoes().build()))
                    .hasSameHashCodeAs(result.apply(dominoes().build()))
                    .isNotEqualTo(result.apply(dominoes().board("2x4").build()));
        }
    }

    @Test
    void skylinesAreEqualByTheirHeights() {
        assertThat(Skyline.parse("123").reversed())
                .isEqualTo(Skyline.parse("321"))
                .hasSameHashCodeAs(Skyline.parse("321"))
                .isNotEqualTo(Skyline.parse("123"))
                .hasToString("321");
    }

    @Test
    void valuesPrintWhatTheyHold() {
        Puzzle stuck = dominoes().placed(".DD.").build();
        assertThat(stuck)
                .hasToString("Puzzle[pieces=[D x 0..any], board=1x4, cells=4, placed=1, flip=true, turn=true]");
        assertThat(Pieces.pack(dominoes().build(), Effort.FULL))
                .hasToString("Outcome[solution=D:1 D:1 D:2 D:2, optimal=true]");
        assertThat(Pieces.pack(stuck, Effort.FULL))
                .hasToString("Outcome[reason=no piece can cover row 1, column 1, optimal=true]");
        assertThat(Pieces.hint(stuck, Effort.FULL))
                .hasToString("Hint[next=none, takeBack=[D], after=. . . ., optimal=true]");
    }
}
