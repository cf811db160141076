package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ValuesTest {
    private static final String BOARD = "?$??/????/????/????";

    /** A builder in which no setting has its default. */
    private static Level.Builder custom(String board) {
        return Level.builder(board)
                .rules(Rules.MODERN)
                .weights(List.of(2, 1, 1, 1))
                .jelly("..../.1../..../....")
                .moves(7)
                .goal(Goal.ITEMS)
                .goal(Goal.score(30))
                .spawners(List.of(new Cell(1, 1), new Cell(1, 2), new Cell(1, 3)))
                .exits(List.of(new Cell(4, 2)))
                .portal(new Cell(4, 1), new Cell(1, 4))
                .stars(1, 2, 3);
    }

    @Test
    void toBuilderKeepsEverySetting() {
        Level level = custom(BOARD).build();
        assertThat(level.toBuilder().build()).isEqualTo(level).hasSameHashCodeAs(level);
        assertThat(level.toBuilder().goals(List.of(Goal.JELLY)).build().goals()).containsExactly(Goal.JELLY);
        assertThat(level.goals()).containsExactly(Goal.ITEMS, Goal.score(30));
    }

    @Test
    void everySettingCountsForEquality() {
        assertThat(Stream.of(
                                custom(BOARD),
                                custom(BOARD.replace("?$", "$?")),
                                custom(BOARD)
                                        .rules(Rules.MODERN.toBuilder()
                                                .squares(true)
                                                .build()),
                                custom(BOARD).colours(4),
                                custom(BOARD).jelly("..../.2../..../...."),
                                custom(BOARD).moves(8),
                                custom(BOARD).goal(Goal.JELLY),
                                custom(BOARD).spawners(List.of(new Cell(1, 1))),
                                custom(BOARD).exits(List.of(new Cell(4, 3))),
                                custom(BOARD).portal(new Cell(4, 2), new Cell(1, 3)),
                                custom(BOARD).stars(1, 2, 4))
                        .map(Level.Builder::build))
                .doesNotHaveDuplicates();
    }

    @Test
    void theWayABoardWasTypedDoesNotCount() {
        Level spaced = custom("? $ ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?").build();
        assertThat(spaced)
                .isEqualTo(custom(BOARD).build())
                .hasSameHashCodeAs(custom(BOARD).build());
    }

    private static Game game(int seed) {
        return Game.of(Rules.CLASSIC, Match3.generate(6, 6, 4, seed), seed);
    }

    private static Level level(int moves) {
        return custom(BOARD).moves(moves).build();
    }

    static Stream<IntFunction<Object>> values() {
        return Stream.of(
                Goal::score,
                n -> Goal.collect(n, 5),
                n -> Rules.builder().squares(n == 1).build(),
                n -> game(n).board(),
                n -> Match3.moves(game(n)),
                n -> game(n).play(game(n).moves().get(0)),
                n -> Match3.plan(game(n), 1, 2, 1, Effort.FULL),
                n -> Match3.survey(level(n), Bot.GREEDY, 5, 1, Effort.FULL),
                n -> Match3.tune(level(3), Bot.GREEDY, n, 1, 0.5, Effort.FULL),
                n -> Match3.calibrate(
                        List.of(level(1), level(2), level(3)), List.of(0.1, 0.2, 0.3), n, 1, Effort.FULL));
    }

    @ParameterizedTest
    @MethodSource("values")
    void aValueEqualsOneThatWasMadeInTheSameWay(IntFunction<Object> make) {
        assertThat(make.apply(1))
                .isEqualTo(make.apply(1))
                .hasSameHashCodeAs(make.apply(1))
                .hasToString(make.apply(1).toString())
                .isNotEqualTo(make.apply(2));
    }

    @Test
    void levelsAndRulesDescribeThemselves() {
        assertThat(Rules.names()).allMatch(name -> Rules.named(name).toString().equals(name));
        assertThat(Rules.builder().refill(true).squares(true).build()).hasToString("plain with refill, squares");
        assertThat(Level.builder("???/?1?").goal(Goal.score(9)).build())
                .hasToString("Level[board=? ? ? / ? 1 ?, rules=classic, moves=20, goals=[score 9]]");
    }
}
