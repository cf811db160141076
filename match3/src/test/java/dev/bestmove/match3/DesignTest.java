package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks the levels of {@link Match3#design} and {@link Match3#retune} from their text, and by separate simulations.
 */
class DesignTest {
    private static final String ROW = "???????/";
    private static final Level CRATES = Level.builder(ROW.repeat(6) + "? @ @ @:2 @ @ ?")
            .moves(12)
            .goal(Goal.CRATES)
            .build();

    private static Design design(Level template, double winRate, long games, Level... neighbours) {
        return Match3.design(template, Bot.GREEDY, games, 7, winRate, List.of(neighbours), Effort.FULL);
    }

    static Stream<Arguments> orders() {
        Level jelly = Level.builder("????????\n".repeat(8))
                .jelly("........\n".repeat(5) + "..1221..\n".repeat(3))
                .colours(6)
                .moves(14)
                .goal(Goal.JELLY)
                .build();
        Level mixed = Level.builder("???$???/" + ROW.repeat(3) + "? ?:l ? # ? ?:l ?/" + ROW + "??&&&??")
                .rules(Rules.MODERN)
                .moves(16)
                .goal(Goal.ITEMS)
                .goal(Goal.moss(3))
                .goal(Goal.collect(2, 15))
                .build();
        Level score = Level.builder(ROW.repeat(6) + "???????")
                .moves(10)
                .goal(Goal.score(10))
                .build();
        return Stream.of(CRATES, jelly, mixed, score)
                .flatMap(template -> Stream.of(0.2, 0.5, 0.85).map(rate -> Arguments.of(template, rate)));
    }

    @ParameterizedTest
    @MethodSource("orders")
    void aNewLevelKeepsToItsTemplateAndIsWonAtTheWantedRateOnOtherSeeds(Level template, double wanted) {
        Design design = design(template, wanted, 4000);
        Level level = design.level();
        assertThat(design.reached()).isTrue();
        assertLooksDesigned(level, template);
        assertThat(level.board() + level.jelly()).isNotEqualTo(template.board() + template.jelly());
        assertThat(kinds(level)).isEqualTo(kinds(template));

        Simulation check = Match3.simulate(level, Bot.GREEDY, 10_000, 99);
        assertThat(check.rate().winRate()).isCloseTo(wanted, within(0.03));
        List<Double> stars = check.winsByStars().stream()
                .map(wins -> (double) wins / check.rate().wins())
                .toList();
        assertThat(stars.get(0)).isLessThan(0.005);
        assertThat(stars.get(2) + stars.get(3)).isBetween(0.4, 0.8);
        assertThat(stars.get(3)).isBetween(0.08, 0.3);
    }

    private static List<List<String>> cells(String drawing) {
        return drawing.lines().map(row -> List.of(row.split(" "))).toList();
    }

    private static Set<String> kinds(Level level) {
        return Stream.of("#", "@", "&", "$", ":l")
                .filter(level.board()::contains)
                .collect(Collectors.toSet());
    }

    private static void assertLooksDesigned(Level level, Level template) {
        List<List<String>> board = cells(level.board());
        assertThat(board).hasSameSizeAs(cells(template.board()));
        assertThat(board.get(0)).hasSameSizeAs(cells(template.board()).get(0));
        assertThat(level.moves()).isEqualTo(template.moves());
        assertThat(level.goals().stream().map(goal -> goal.objective.kind()))
                .isEqualTo(template.goals().stream()
                        .map(goal -> goal.objective.kind())
                        .toList());
        assertThat(level.warnings()).isEmpty();
        for (List<String> row : cells(level.board() + "\n" + level.jelly())) {
            List<String> mirrored = new ArrayList<>(row);
            Collections.reverse(mirrored);
            assertThat(row).as(level.toString()).isEqualTo(mirrored);
        }
        String[][] open = board.stream().map(row -> row.toArray(String[]::new)).toArray(String[][]::new);
        int regions = 0;
        for (int row = 0; row < open.length; row++) {
            for (int column = 0; column < open[row].length; column++) {
                regions += erase(open, row, column) ? 1 : 0;
            }
        }
        assertThat(regions).as(level.toString()).isOne();
    }

    /** Erases the open cells that are joined to one cell, and returns whether there were any. */
    private static boolean erase(String[][] board, int row, int column) {
        if (row < 0
                || row >= board.length
                || column < 0
                || column >= board[0].length
                || "_#".contains(board[row][column])) {
            return false;
        }
        board[row][column] = "_";
        for (int[] step : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
            erase(board, row + step[0], column + step[1]);
        }
        return true;
    }

    @Test
    void anyTemplateGivesASoundLevel() {
        SeededRandom random = new SeededRandom(11);
        int made = 0;
        for (int n = 0; n < 40; n++) {
            Set<RandomLevel.Mechanic> mechanics = Arrays.stream(RandomLevel.Mechanic.values())
                    .filter(mechanic -> mechanic != RandomLevel.Mechanic.PORTALS && random.below(2) == 0)
                    .collect(Collectors.toCollection(() -> EnumSet.noneOf(RandomLevel.Mechanic.class)));
            Level template = RandomLevel.of(Rules.CLASSIC, mechanics, random).level.toBuilder()
                    .moves(6)
                    .build();
            try {
                Level level = design(template, 0.5, 20).level();
                assertLooksDesigned(level, template);
                assertThat(kinds(level)).isEqualTo(kinds(template));
                made++;
            } catch (InputException e) {
                assertThat(e).hasMessageContaining("found no symmetric layout");
            }
        }
        assertThat(made).isGreaterThan(35);
    }

    @Test
    void portalsKeepTheirRooms() {
        Level template = Level.builder("?$?_???/" + "???_???/".repeat(4) + "???_???")
                .rules(Rules.MODERN)
                .portal(new Cell(6, 2), new Cell(1, 6))
                .exits(List.of(new Cell(6, 6)))
                .goal(Goal.ITEMS)
                .build();
        Level level = design(template, 0.3, 200).level();
        assertThat(cells(level.board())).allMatch(row -> row.get(3).equals("_"));
        assertThat(level.settings.portals()).isEqualTo(template.settings.portals());
        assertThat(level.warnings()).isEmpty();
    }

    @Test
    void theSameSeedGivesTheSameLevelOnAnyNumberOfThreadsUnlessThatIsItsNeighbour() {
        Design design = design(CRATES, 0.5, 400);
        for (int threads : new int[] {1, 5}) {
            assertThat(Match3.design(CRATES, Bot.GREEDY, 400, 7, 0.5, List.of(), Effort.FULL.onThreads(threads)))
                    .isEqualTo(design);
        }
        String next = design(CRATES, 0.5, 400, design.level()).level().board();
        assertThat(next.replaceAll("@(:\\d)?", "?"))
                .isNotEqualTo(design.level().board().replaceAll("@(:\\d)?", "?"));
    }

    @Test
    void aStrategyOfOnesOwnIsGivenEachNewLevel() {
        Strategy own = (level, game, seed) -> Bot.GREEDY.choose(level, game, seed);
        assertThat(Match3.design(CRATES, own, 100, 7, 0.5, List.of(), Effort.FULL))
                .isEqualTo(design(CRATES, 0.5, 100));
    }

    @Test
    void aTargetOutOfReachGivesTheNearestLevel() {
        Level template = CRATES.toBuilder().moves(1).colours(9).build();
        Design design = design(template, 0.99, 1000);
        assertThat(design.finished()).isTrue();
        assertThat(design.reached()).isFalse();
        assertThat(design.rate().winRate())
                .isCloseTo(
                        Match3.simulate(design.level(), Bot.GREEDY, 4000, 3)
                                .rate()
                                .winRate(),
                        within(0.05))
                .isGreaterThan(0.15);
    }

    /** On a board this small, a slightly larger drawing of a good sketch often leaves no room for a move. */
    @Test
    void aLayoutThatCannotBeDealtDoesNotStopTheSearch() {
        Level template = Level.builder("?????/?????/??@??/?????/?????")
                .colours(6)
                .moves(1)
                .goal(Goal.CRATES)
                .build();
        for (int seed = 1; seed <= 4; seed++) {
            assertThat(Match3.design(template, Bot.GREEDY, 4000, seed, 0.95, List.of(), Effort.FULL.onThreads(2))
                            .finished())
                    .isTrue();
        }
    }

    @Test
    void aStoppedSearchDoesNotClaimToHaveReachedItsTarget() {
        Effort one = Effort.FULL.onThreads(1);
        Design design = Match3.design(CRATES, Bot.GREEDY, 4000, 7, 0.5, List.of(), one.withinNodes(300_000));
        assertThat(List.of(design.finished(), design.unseen(), design.reached()))
                .containsOnly(false);
        assertThatThrownBy(() -> Match3.design(CRATES, Bot.GREEDY, 4000, 7, 0.5, List.of(), one.withinNodes(0)))
                .hasMessageStartingWith("the time ran out");
    }

    @Test
    void aRetunedLevelHasTheRecommendedLimitAndIsMeasuredOnOtherGames() {
        Simulation.Rate best =
                Match3.tune(CRATES, Bot.GREEDY, 4000, 1, 0.4, Effort.FULL).best();
        Design copy = Match3.retune(CRATES, Bot.GREEDY, 4000, 1, 0.4, Effort.FULL);
        assertThat(copy.level().moves()).isEqualTo(best.moves());
        assertThat(copy.level().board()).isEqualTo(CRATES.board());
        assertThat(copy.level().stars()).hasSize(3).isSorted().doesNotHaveDuplicates();
        assertThat(copy.rate().winRate()).isNotEqualTo(best.winRate()).isCloseTo(best.winRate(), within(0.04));
    }
}
