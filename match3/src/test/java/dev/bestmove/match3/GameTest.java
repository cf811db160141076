package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.match3.engine.GameState;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static Game game(Rules rules, String rows) {
        return Game.of(rules, Board.parse(rows.replace('/', '\n')), 1);
    }

    private static Swap swap(int row, int column, int toRow, int toColumn) {
        return new Swap(new Cell(row, column), new Cell(toRow, toColumn));
    }

    @Test
    void linesAreSoughtOnlyOnceEverythingHasLanded() {
        // The top 2 passes the other two on its way down.
        Turn turn = game(Rules.PLAIN, "2../1../122/315").play(swap(4, 1, 4, 2));
        assertThat(turn.score()).isEqualTo(3);
        assertThat(turn.board()).hasToString(". . .\n. . .\n. 2 2\n2 3 5");
    }

    @ParameterizedTest
    @CsvSource({"1234/1345/2113/1452, 3, 1, 4, 1, 5", "2134/3145/1213/4152, 3, 2, 4, 2, 5"})
    void theCornerOfAnLOrTCountsOnce(String board, int row, int column, int toRow, int toColumn, int vanished) {
        Swap swap = swap(row, column, toRow, toColumn);
        assertThat(game(Rules.PLAIN, board).play(swap).waves().get(0).vanished())
                .hasSize(vanished);
        assertThat(game(Rules.CLASSIC, board).play(swap).waves().get(0).created())
                .containsExactly(new Wave.Placed(swap.from(), "1:b"));
    }

    @Test
    void aCrossThatACascadeMakesCountsItsMiddleOnce() {
        Game game = Game.settled(Rules.PLAIN, Board.parse("213\n111\n415"), 0);
        assertThat(game.board()).hasToString(". . .\n2 . 3\n4 . 5");
    }

    @Test
    void noLineWrapsRoundAnEdge() {
        assertThat(game(Rules.PLAIN, "2311/1456").moves()).isEmpty();
        assertThat(game(Rules.PLAIN, "14/15/26/37/48/59/64/75/86/91").moves()).isEmpty();
    }

    @Test
    void aCascadeIsScored() {

        assertThat(game(Rules.PLAIN, "22../1121").play(swap(2, 3, 2, 4)).score())
                .isEqualTo(3);
        assertThat(game(Rules.PLAIN, ".22./1121").play(swap(2, 3, 2, 4)).score())
                .isEqualTo(6);
    }

    @Test
    void anIllegalSwapChangesNothing() {
        Game game = game(Rules.CLASSIC, "112/221/345");
        assertThatThrownBy(() -> game.play(swap(3, 1, 3, 2))).hasMessageContaining("no line");
        assertThatThrownBy(() -> game.play(swap(3, 3, 3, 4))).hasMessageContaining("off the board");
        assertThat(game.board()).hasToString("1 1 2\n2 2 1\n3 4 5");
    }

    @Test
    void aBoardWithNoMoveIsShuffledIntoOneWithTheSamePieces() {
        Game game = game(Rules.CLASSIC, "1234/3412/1234/3412");
        assertThat(game.moveCount()).isZero();
        assertThat(game.state.shuffleIfStuck(GameState.stopCheck(Effort.FULL))).isTrue();
        assertThat(game.moveCount()).isPositive();
        assertThat(game.board().standingLine()).isEmpty();
        assertThat(game.board().toString().split("\\s"))
                .containsExactlyInAnyOrder("1234".repeat(4).split(""));
    }

    @Test
    void aHopelessShuffleEndsAndChangesNothing() {
        Game game = game(Rules.CLASSIC, "123/456/712");
        assertThat(game.state.shuffleIfStuck(GameState.stopCheck(Effort.FULL))).isFalse();
        assertThat(game.board()).hasToString("1 2 3\n4 5 6\n7 1 2");
    }

    @ParameterizedTest
    @CsvSource({
        "111/234, 'row 1, column 1 already stands'",
        "12/.3, 'row 1, column 1 holds a floating'",
        "12/3, row 2 has 1 cell",
        "1 2:h, special piece",
        "1r, not both",
        "10, found \"0\"",
        "abcdefghij, tenth colour"
    })
    void badBoardsAreRefusedByCell(String board, String cause) {
        assertThatThrownBy(() -> game(Rules.PLAIN, board)).hasMessageContaining(cause);
    }

    @Test
    void lettersAreKept() {
        assertThat(game(Rules.TABLA, "rRg/GgR").play(swap(1, 3, 2, 3)).board()).hasToString("R R R\nG G G");
    }

    @ParameterizedTest
    @CsvSource({"1, 4, 9", "2, 3, 9", "3, 2, 2", "64, 64, 2", "64, 64, 9", "1, 64, 2"})
    void generatedBoardsHaveAMoveAndNoLine(int rows, int columns, int colours) {
        for (long seed = 0; seed < 20; seed++) {
            assertThat(Game.of(Rules.PLAIN, Match3.generate(rows, columns, colours, seed), 0)
                            .moveCount())
                    .isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 3, 5", "2, 2, 5", "9, 9, 1", "65, 9, 5"})
    void impossibleBoardsAreRefused(int rows, int columns, int colours) {
        assertThatThrownBy(() -> Match3.generate(rows, columns, colours, 1)).isInstanceOf(InputException.class);
    }

    @Test
    void aPlanWithRefillOrOutOfTimeIsNotCalledOptimal() {
        Board board = Match3.generate(9, 9, 4, 1);
        Plan sampled = Match3.plan(Game.of(Rules.CLASSIC, board, 1), 2, 200, 1, Effort.FULL);
        assertThat(sampled.optimal()).isFalse();
        assertThat(sampled.ranking().get(0).error()).isPositive();
        Game plain = Game.of(Rules.PLAIN, board, 1);
        Plan whole = Match3.plan(plain, 3, 200, 1, Effort.FULL);
        Plan hurried = Match3.plan(plain, 3, 2, 1, Effort.FULL.until(Deadline.after(Duration.ZERO)));
        assertThat(List.of(whole.optimal(), hurried.optimal())).containsExactly(true, false);
        assertThat(hurried.score()).isPositive().isLessThan(whole.score());
    }

    @Test
    void equalRulesAreEqual() {
        Rules built = Rules.builder().refill(true).specials(true).shuffle(true).build();
        assertThat(built)
                .isEqualTo(Rules.CLASSIC)
                .hasSameHashCodeAs(Rules.CLASSIC)
                .isNotEqualTo(built.toBuilder().shuffle(false).build());
    }

    @Test
    void aBoardOfNumbersIsTheBoardOfTheirDrawing() {
        assertThat(Board.of(new int[][] {{0, 2, 9}, {1, 1, 2}})).isEqualTo(Board.parse(".29/112"));
        assertThatThrownBy(() -> Board.of(new int[][] {{1, 2}, {1}})).hasMessageContaining("row 2");
    }

    @Test
    void aCopyIsSetBackWithTheRefillsToCome() {
        Game game = Game.of(Rules.CLASSIC, Match3.generate(8, 8, 5, 1), 1);
        Game trial = game.copy();
        trial.reseed(2);
        trial.apply(0);
        Board reseeded = trial.board();
        trial.set(game);
        assertThat(trial.apply(0)).isEqualTo(game.apply(0));
        assertThat(trial.board()).isEqualTo(game.board()).isNotEqualTo(reseeded);
        assertThatThrownBy(() -> trial.set(Game.of(Rules.CLASSIC, Match3.generate(7, 7, 5, 1), 1)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aCreditHasTheCellsOfBothLines() {
        Turn turn =
                Game.of(Rules.TABLA, Board.parse("3415/4516/1121"), 0).play(new Swap(new Cell(3, 3), new Cell(3, 4)));
        assertThat(turn.credits())
                .map(Turn.Credit::line)
                .containsExactly(
                        List.of(new Cell(1, 3), new Cell(2, 3), new Cell(3, 1), new Cell(3, 2), new Cell(3, 3)),
                        List.of());
    }

    @Test
    void aPlanThatMeetsAShuffleIsNotCalledTheBest() {
        Board board = Board.parse("1121/3456");
        assertThat(Match3.plan(Game.of(Rules.PLAIN, board, 0), 2, 200, 1, Effort.FULL)
                        .optimal())
                .isTrue();
        assertThat(Match3.plan(Game.of(Rules.builder().shuffle(true).build(), board, 0), 1, 200, 1, Effort.FULL)
                        .optimal())
                .isTrue();
        assertThat(Match3.plan(Game.of(Rules.builder().shuffle(true).build(), board, 0), 2, 200, 1, Effort.FULL)
                        .optimal())
                .isFalse();
    }
}
