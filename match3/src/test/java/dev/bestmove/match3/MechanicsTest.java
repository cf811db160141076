package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests the manual's rules on boards small enough to check by eye. This catches a rule that the engine and the
 * reference implementation, {@link SlowGame}, both get wrong.
 */
class MechanicsTest {
    private static final Rules SLIDING = Rules.builder().diagonalFalls(true).build();

    private static String shown(Board board) {
        return board.toString().replace("\n", " / ");
    }

    private static Swap swap(int row, int column, int otherRow, int otherColumn) {
        return new Swap(new Cell(row, column), new Cell(otherRow, otherColumn));
    }

    private static Turn play(Rules rules, String board, Swap swap) {
        return Game.of(rules, Board.parse(board), 1).play(swap);
    }

    private static List<String> steps(Wave wave) {
        return wave.steps().stream()
                .map(step -> step.kind() + " " + step.piece() + " " + step.to().row() + ","
                        + step.to().column())
                .toList();
    }

    @Test
    void aLockedPieceCountsInALineStaysAndScoresNothing() {
        Turn turn = play(Rules.PLAIN, "4 5 . . / 1 1:l 2 1", swap(2, 3, 2, 4));
        assertThat(turn.score()).isEqualTo(2);
        assertThat(shown(turn.board())).isEqualTo(". 5 . . / 4 1 . 2");
        assertThat(turn.waves().get(0).broken()).containsExactly(new Wave.Broken(new Cell(2, 2), "lock"));
    }

    @Test
    void aLockedPieceHangsInTheAirAndIsNotSwapped() {
        Game game = Game.of(Rules.PLAIN, Board.parse("5 # # # / 1:l 2 1 1 / . 3 4 5"), 1);
        assertThat(game.moves()).isEmpty();
        assertThatThrownBy(() -> game.play(swap(2, 1, 2, 2))).hasMessageEndingWith("a piece is held by its lock");
    }

    @Test
    void mossGrowsOnlyAfterAMoveThatClearedNone() {
        Turn idle = play(Rules.PLAIN, "1 1 2 1 3 &", swap(1, 3, 1, 4));
        assertThat(shown(idle.board())).isEqualTo(". . . 2 & &");
        assertThat(idle.grown()).containsExactly(new Cell(1, 5));
        assertThat(shown(play(Rules.PLAIN, "& 1 1 2 1 3 &", swap(1, 4, 1, 5)).board()))
                .isEqualTo(". . . . 2 3 &");
    }

    @Test
    void anItemSurvivesABlastAndLeavesAtTheBottom() {
        Turn turn = play(Rules.builder().specials(true).build(), "$ . . . / 3 . . . / 1:v 1 2 1", swap(3, 3, 3, 4));
        assertThat(turn.score()).isEqualTo(4);
        assertThat(steps(turn.waves().get(0))).containsExactly("FALL $ 3,1", "EXIT $ 3,1");
    }

    @ParameterizedTest
    @CsvSource({
        "1 # 2 / # . #,         . # 2 / # 1 #",
        "# # 2 / # . #,         # # . / # 2 #",
        "1 3 2 / # . #,         1 . 2 / # 3 #",
        "1:l # . / # . #,       1:l # . / # . #",
        "1 # # / # . # / # # ., . # # / # . # / # # 1"
    })
    void straightFallsComeFirstAndThenSlidesFromTheLeft(String board, String settled) {
        assertThat(shown(Game.settled(SLIDING, Board.parse(board), 1).board())).isEqualTo(settled);
    }

    @Test
    void nothingAppearsBeneathASealedCrateUnderModern() {
        Board sealed = Board.parse("1 2 3 / @ @ @ / . . .");
        assertThat(shown(Game.settled(Rules.MODERN, sealed, 1).board())).isEqualTo(shown(sealed));
        assertThat(shown(Game.settled(Rules.CLASSIC, sealed, 1).board())).doesNotContain(".");
    }

    @Test
    void aPieceGoesThroughAPortal() {
        Level level = Level.on("4 # # # # # / 5 # # # # # / 1 1 2 1 # # / # # # # # 6 / # # # # # 7")
                .rules(Rules.PLAIN)
                .portal(new Cell(5, 6), new Cell(3, 2))
                .goal(Goal.score(9))
                .build();
        assertThat(steps(level.start(1).play(swap(3, 3, 3, 4)).waves().get(0)))
                .containsExactly("FALL 5 3,1", "FALL 4 2,1", "JUMP 7 3,2", "FALL 6 5,6");
    }

    @Test
    void aSquareLeavesAFlyerThatGoesWhereAGoalNeedsIt() {
        Game game = Level.on("1 1 . # @ / 1 2 1 # &")
                .rules(Rules.builder().specials(true).squares(true).build())
                .goal(Goal.CRATES)
                .build()
                .start(1);
        assertThat(shown(game.play(swap(2, 2, 2, 3)).board())).isEqualTo(". . . # @ / . ^ 2 # &");
        assertThat(steps(game.play(swap(2, 2, 2, 3)).waves().get(0))).containsExactly("FLY ^ 1,5");
        assertThat(Goal.CRATES.left(game)).isZero();
    }

    private static void refused(UnaryOperator<Level.Builder> change, String field, String message) {
        assertThatThrownBy(() -> change.apply(Level.on("???/?#?/???").goal(Goal.score(1)))
                        .build())
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.field()).isEqualTo(field))
                .hasMessageContaining(message);
    }

    @Test
    void aLevelThatMakesNoSenseIsRefused() {
        refused(level -> level.portal(new Cell(3, 1), new Cell(1, 1)), "portals", "loop");
        refused(
                level -> level.portal(new Cell(3, 1), new Cell(1, 3)).portal(new Cell(3, 3), new Cell(2, 1)),
                "portals",
                "loop");
        refused(level -> level.portal(new Cell(1, 1), new Cell(1, 1)), "portals", "loop");
        refused(
                level -> level.portal(new Cell(3, 1), new Cell(1, 3)).portal(new Cell(3, 2), new Cell(1, 3)),
                "portals",
                "two portals end");
        refused(level -> level.exits(List.of(new Cell(2, 2))), "exits", "row 2, column 2 is a wall");
        refused(level -> level.spawners(List.of(new Cell(0, 1))), "spawners", "off the board");
        refused(level -> level.rules(Rules.PLAIN).spawners(List.of(new Cell(1, 1))), "spawners", "switch refill on");
        refused(level -> level.goal(Goal.MOSS), "goals", "the level has none");
        refused(level -> level.stars(3, 2, 1), "stars", "the lowest first");
    }
}
