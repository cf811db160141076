package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests {@link Match3#causes} on levels whose cause is known by construction, and against separate simulations. */
class CausesTest {
    private static final String OPEN = "???????/".repeat(3);

    private static Causes causes(Level level, Region... regions) {
        return Match3.causes(level, Bot.GREEDY, 400, 5, List.of(regions), Effort.FULL);
    }

    private static Causes.Effect effect(Causes causes, String what) {
        return causes.kinds().stream()
                .filter(kind -> kind.what().equals(what))
                .findAny()
                .orElseThrow()
                .effect();
    }

    private static Region cell(int row, int column) {
        return new Region(new Cell(row, column), new Cell(row, column));
    }

    /**
     * With four colours and many moves, each of these levels is easy but for the one thing that is built to block it.
     */
    private static Level.Builder easy(String board) {
        return Level.builder(board).colours(4).moves(25);
    }

    /** One cell of jelly lies under six rows of an obstacle. A decoy of another kind is in a top corner. */
    private static Level.Builder buried(String obstacle, String decoy, Rules rules) {
        return Level.builder(decoy + " ? ? ? ? ? ?/" + OPEN
                        + ("/" + (obstacle + " ").repeat(7)).repeat(6).substring(1))
                .jelly(".......\n".repeat(9) + "...1...")
                .rules(rules)
                .colours(3)
                .moves(2)
                .goal(Goal.JELLY);
    }

    static Stream<Arguments> blockedLevels() {
        Rules noBlasts = Rules.CLASSIC.toBuilder().specials(false).build();
        return Stream.of(
                Arguments.of("locks", buried("?:l", "@", noBlasts)),
                Arguments.of("crates", buried("@", "?:l", noBlasts)),
                Arguments.of("moss", buried("&", "@", noBlasts)),
                Arguments.of(
                        "walls",
                        easy(OPEN + "#??@???/?#?????")
                                .jelly(".......\n".repeat(4) + "1......")
                                .rules(noBlasts)
                                .goal(Goal.JELLY)),
                Arguments.of(
                        "gaps",
                        easy(OPEN + "_??@???/?_?????")
                                .jelly(".......\n".repeat(4) + "1......")
                                .rules(noBlasts)
                                .goal(Goal.JELLY)),
                Arguments.of(
                        "jelly",
                        easy(OPEN + "???@???")
                                .jelly("9999999\n".repeat(4))
                                .moves(6)
                                .goal(Goal.JELLY)
                                .goal(Goal.score(9))),
                Arguments.of(
                        "items",
                        easy("$$$$$$$/" + OPEN + OPEN + "???@???")
                                .moves(1)
                                .goal(Goal.ITEMS)
                                .goal(Goal.score(3))),
                Arguments.of("score", easy(OPEN + "???@???").goal(Goal.CRATES).goal(Goal.score(100_000))),
                Arguments.of(
                        "collect 2", easy(OPEN + "???@???").goal(Goal.CRATES).goal(Goal.collect(2, 100_000))),
                Arguments.of(
                        "crate layers",
                        easy(OPEN + "? ? ? @:9 ? ? ?")
                                .rules(noBlasts)
                                .colours(3)
                                .moves(3)
                                .goal(Goal.CRATES)),
                Arguments.of(
                        "colours",
                        easy(OPEN + OPEN + "???@???").colours(5).moves(10).goal(Goal.score(220))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("blockedLevels")
    void theKnownCauseComesFirst(String what, Level.Builder level) {
        Causes causes = causes(level.build());
        assertThat(causes.kinds().get(0).what()).as("%s", causes).isEqualTo(what);
        assertThat(causes.kinds().get(0).effect().gain()).isGreaterThan(0.4);
        assertThat(causes.kinds().stream().skip(1))
                .allMatch(other ->
                        other.effect().gain() < causes.kinds().get(0).effect().gain() / 2);
    }

    /** The crate in its shaft outlasts every game, but only the lock keeps the item from its exit. */
    @Test
    void whatIsLeftOverIsNotTakenForTheCause() {
        Level level = easy("$ _ ? ? ? ? _ @/?:l _ ? ? ? ? _ @/._????_@/._????_@")
                .rules(Rules.CLASSIC.toBuilder().specials(false).spawners(true).build())
                .exits(List.of(new Cell(3, 1)))
                .goal(Goal.ITEMS)
                .build();
        assertThat(Match3.survey(level, Bot.GREEDY, 400, 5, Effort.FULL)
                        .outlasting()
                        .get(0)
                        .get(7))
                .isEqualTo(400);
        Causes causes = causes(level, cell(2, 1), cell(2, 8), new Region(new Cell(4, 8), new Cell(1, 8)));
        assertThat(effect(causes, "crates").gain()).isZero();
        assertThat(effect(causes, "locks").gain()).isGreaterThan(0.4);
        assertThat(causes.regions()).first().extracting(Causes.Place::region).isEqualTo(cell(2, 1));
        assertThat(causes.regions().stream().skip(1))
                .allMatch(place -> place.effect().gain() == 0);
    }

    /** The slow twin edits the level's text, and simulates each variation separately. */
    @Test
    void eachRateIsThatOfASeparateSimulation() {
        SeededRandom random = new SeededRandom(3);
        Map<String, String> symbols =
                Map.of("locks", ":l", "crates", "@(:\\d)?", "moss", "&", "items", "\\$", "walls", "#", "gaps", "_");
        int compared = 0;
        for (int n = 0; n < 25; n++) {
            Level level = RandomLevel.of(
                            Rules.MODERN, EnumSet.of(RandomLevel.Mechanic.BLOCKERS, RandomLevel.Mechanic.ITEMS), random)
                    .level
                    .toBuilder()
                    .goals(List.of(Goal.score(25)))
                    .moves(4)
                    .build();
            Causes causes = Match3.causes(level, Bot.GREEDY, 40, n, List.of(), Effort.FULL.onThreads(1 + n % 3));
            assertThat(causes.rate())
                    .isEqualTo(Match3.simulate(level, Bot.GREEDY, 40, n).rate());
            for (Causes.Kind kind : causes.kinds()) {
                if (symbols.containsKey(kind.what())) {
                    String board = level.board()
                            .replaceAll(symbols.get(kind.what()), kind.what().equals("locks") ? "" : "?");
                    double rate = Match3.simulate(level.toBuilder().board(board).build(), Bot.GREEDY, 40, n)
                            .rate()
                            .winRate();
                    assertThat(kind.effect().winRate())
                            .as("%s in %s", kind.what(), level)
                            .isEqualTo(rate);
                    assertThat(kind.effect().gain())
                            .isCloseTo(rate - causes.rate().winRate(), within(1e-12));
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(75);
    }

    @Test
    void theErrorMatchesTheSpreadOfTheGainOverSeeds() {
        Level level =
                Level.builder(OPEN + "??@@@??").moves(4).goal(Goal.score(25)).build();
        List<Causes.Effect> effects = IntStream.range(0, 200)
                .mapToObj(seed -> effect(Match3.causes(level, Bot.GREEDY, 60, seed, List.of(), Effort.FULL), "crates"))
                .toList();
        double mean =
                effects.stream().mapToDouble(Causes.Effect::gain).average().orElseThrow();
        double spread = Math.sqrt(effects.stream()
                .mapToDouble(each -> Math.pow(each.gain() - mean, 2))
                .average()
                .orElseThrow());
        assertThat(effects.stream().mapToDouble(Causes.Effect::error).average().orElseThrow() / spread)
                .isBetween(0.85, 1.15);
    }

    @Test
    void aGoalGoesWithItsLastObstacleAndNeverAsksForMoreThanIsLeft() {
        Level level = easy(OPEN + "? ? ?:l ? ?:l ? ?").goal(Goal.locks(2)).build();
        Causes causes = causes(level, cell(4, 3), new Region(new Cell(1, 1), new Cell(4, 7)));
        assertThat(causes.kinds()).extracting(Causes.Kind::what).containsExactly("colours");
        assertThat(causes.regions()).allMatch(place -> place.effect().winRate() > 0.95);
    }

    @Test
    void aColourThatIsCollectedIsNotTheOneTakenAway() {
        Level level =
                Level.builder(OPEN + OPEN).moves(8).goal(Goal.collect(5, 25)).build();
        assertThat(effect(causes(level), "colours").gain()).isGreaterThan(0.3);
    }

    @Test
    void aStrategyOfOnesOwnSeesEachVariation() {
        Level level =
                Level.builder(OPEN + "??@@@??").moves(4).goal(Goal.score(25)).build();
        Strategy own = (seen, game, seed) -> Bot.GREEDY.choose(seen, game, seed);
        assertThat(Match3.causes(level, own, 50, 1, List.of(), Effort.FULL))
                .isEqualTo(Match3.causes(level, Bot.GREEDY, 50, 1, List.of(), Effort.FULL));
    }

    @Test
    void aStoppedRunComparesTheSameGamesAndSaysSo() {
        Level level =
                Level.builder(OPEN + "??@@@??").moves(4).goal(Goal.score(25)).build();
        Causes part = Match3.causes(
                level,
                Bot.GREEDY,
                1_000_000,
                1,
                List.of(),
                Effort.FULL.onThreads(1).withinNodes(50_000));
        assertThat(part.optimal()).isFalse();
        assertThat(part.kinds())
                .isNotEmpty()
                .isEqualTo(Match3.causes(level, Bot.GREEDY, part.games(), 1, List.of(), Effort.FULL)
                        .kinds());
        assertThat(Match3.causes(level, Bot.GREEDY, 9, 1, List.of(), Effort.FULL.withinNodes(0))
                        .kinds())
                .isEmpty();
    }

    @Test
    void aRegionMustBeOnTheBoardAndHaveSomethingToClear() {
        Level level = easy(OPEN + "???@???").goal(Goal.score(9)).build();
        assertThatThrownBy(() -> causes(level, cell(5, 1))).hasMessageContaining("row 5, column 1 is off the board");
        assertThatThrownBy(() -> causes(level, cell(1, 1)))
                .hasMessageContaining("no obstacle, item or jelly to clear at row 1, column 1");
        assertThat(level.furnishedCells()).containsExactly(new Cell(4, 4));
    }
}
