package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that challenge cards have one solution each, can be set up by hand, and are graded as the manual says. */
class ChallengeTest {
    private static final List<Integer> GRADES = List.of(1, 2, 3, 4, 5, 1, 2, 3, 4, 5);

    @ParameterizedTest
    @CsvSource({
        "kanoodle, 1, 1, 5x11, 5",
        "iq-puzzler, 1, 1, pyramid 5, 5",
        "pentominoes, 1, 1, 6x10, 5",
        "pentominoes, 0, 1, 5x6, 3",
        "hexiamonds, 1, 1, 6x6, 5",
        "tetrahexes, 1, 1, 4x7, 3",
        "soma, 1, 1, 3x3x3, 2",
        "tetrominoes, 2, 2, 5x8, 2",
        "tetrominoes, 1, 1, ####?/#####/#####/#####/???.., 2"
    })
    void everyCardHasExactlyOneSolution(String pieces, int least, int most, String board, int grades) {
        Puzzle puzzle =
                Puzzle.builder().pieces(pieces, least, most).board(board).build();
        Challenges made = Pieces.challenges(puzzle, GRADES, 7, Effort.FULL);
        assertThat(made).isEqualTo(Pieces.challenges(puzzle, GRADES, 7, Effort.FULL));
        assertThat(made).isNotEqualTo(Pieces.challenges(puzzle, GRADES, 8, Effort.FULL));
        assertThat(made.cards().stream().map(card -> PlainPuzzle.picture(card.start())))
                .hasSize(10)
                .doesNotHaveDuplicates();
        assertThat(made.cards().stream().map(Challenge::grade)).isSorted();
        assertThat(made.cards().stream().map(Challenge::grade).distinct()).hasSizeGreaterThanOrEqualTo(grades);
        for (Challenge card : made.cards()) {
            Puzzle begun = puzzle.toBuilder().placed(card.start().toString()).build();
            List<Packing> all = new ArrayList<>();
            Pieces.packAll(begun, Effort.FULL, all::add);
            assertThat(all.stream().map(PlainPuzzle::picture)).containsExactly(PlainPuzzle.picture(card.solution()));
            assertThat(Pieces.hint(begun, Effort.FULL).next()).isPresent();
            int tries = card.wrongTries();
            assertThat(card.grade()).isEqualTo(tries == 0 ? 1 : tries <= 5 ? 2 : tries <= 20 ? 3 : tries <= 80 ? 4 : 5);
        }
    }

    @Test
    void anEasyPyramidCardIsStackedOneByOneAndNoBallHangsInTheAir() {
        for (Challenge card : Pieces.challenges(Puzzle.of("kanoodle", "pyramid 5"), GRADES, 3, Effort.FULL)
                .cards()) {
            if (card.grade() == 1) {
                assertThat(card.solution().stackingOrder())
                        .filteredOn(step -> !card.start().laid().containsAll(step))
                        .allMatch(step -> step.size() == 1);
            }
            Set<PlainPuzzle.Cube> balls = card.start().laid().stream()
                    .flatMap(piece -> PlainPuzzle.cubes(piece.cells()).stream())
                    .collect(Collectors.toSet());
            for (PlainPuzzle.Cube ball : balls) {
                for (int i = 0; i < 4 && ball.layer() > 0; i++) {
                    assertThat(balls).contains(ball.plus(new PlainPuzzle.Cube(-1, i / 2, i % 2), 1));
                }
            }
        }
    }

    /** In a row of five, the domino and the tromino can change places, so one of them must be given. */
    @Test
    void aSmallPuzzleHasFewCardsAndAnImpossibleOneHasNone() {
        Challenges few = Pieces.challenges(Puzzle.of("##//###", "1x5"), GRADES, 1, Effort.FULL);
        assertThat(few.cards())
                .hasSize(2)
                .allMatch(card -> card.wrongTries() == 0 && card.start().laid().size() == 1);
        assertThat(Pieces.challenges(Puzzle.of("tetrominoes", "4x5"), GRADES, 1, Effort.FULL)
                        .reason())
                .contains("chessboard");
    }

    @Test
    void thePuzzlesOwnPlacedPiecesAreOnEveryCard() {
        Puzzle puzzle = Puzzle.builder()
                .pieces("pentominoes")
                .board("3x20")
                .placed("UU" + ".".repeat(18) + "/U" + ".".repeat(19) + "/UU" + ".".repeat(18))
                .build();
        assertThat(Pieces.challenges(puzzle, List.of(1, 2), 1, Effort.FULL).cards())
                .hasSize(2)
                .allMatch(
                        card -> card.start().laid().containsAll(puzzle.placed().laid()));
    }
}
