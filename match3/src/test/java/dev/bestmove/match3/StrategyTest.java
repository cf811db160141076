package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StrategyTest {
    private static final String BOARD =
            "? ? $ ? ? ? / ? ? ? ? ? ? / ? ?:l ? ? ?:l ? / ? ? ? ? ? ? / ? ? ?:l ? ? ? / & ? ? ? ? &";

    private static Level level(Goal goal, int moves) {
        return Level.on(BOARD)
                .rules(Rules.MODERN)
                .goal(goal)
                .moves(moves)
                .stars(10, 25, 40)
                .build();
    }

    private static long wins(Level level, Strategy strategy, int games) {
        return Match3.simulate(level, strategy, games, 1, Effort.FULL).rate().wins();
    }

    static Stream<Goal> newGoals() {
        return Stream.of(Goal.ITEMS, Goal.LOCKS, Goal.moss(3), Goal.specials(2));
    }

    /** Playing for the goal must beat playing, as well, for points. */
    @ParameterizedTest
    @MethodSource("newGoals")
    void botsWorkTowardsTheNewGoals(Goal goal) {
        Level level = level(goal, 5);
        long forPoints =
                wins(level, (same, game, seed) -> Match3.moves(game).get(0).swap(), 300);
        assertThat(List.of(forPoints, wins(level, Bot.GREEDY, 300), wins(level, Bot.LOOKAHEAD, 300)))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void botsHaveTheNamesOfTheCommandLine() {
        assertThat(Strategy.names()).containsExactly("random", "greedy", "lookahead", "expert", "casual");
        assertThat(Strategy.names()).map(Strategy::named).containsExactly(Bot.values());
        assertThat(Strategy.named("Expert")).isEqualTo(Strategy.expert()).hasToString("expert");
        assertThatThrownBy(() -> Strategy.named("gredy")).hasMessageContaining("did you mean \"greedy\"");
    }

    @Test
    void theCasualBotHasHalfSkillByDefault() {
        Level level = level(Goal.LOCKS, 4);
        assertThat(Match3.simulate(level, Bot.CASUAL, 20, 1))
                .isEqualTo(Match3.simulate(level, Strategy.casual(0.5), 20, 1));
        assertThat(Bot.CASUAL).hasToString("casual at skill 0.5");
        assertThat(Strategy.casual(0.3)).isEqualTo(Strategy.casual(0.3)).isNotEqualTo(Strategy.casual(0.4));
    }

    @Test
    void theExpertWinsMoreThanLookahead() {
        Level level = level(Goal.score(70), 8);
        assertThat(wins(level, Strategy.expert(), 200)).isGreaterThan(wins(level, Bot.LOOKAHEAD, 200));
    }

    @Test
    void noBotsChoiceDependsOnTheRefillToCome() {
        Level level = level(Goal.MOSS, 9);
        for (Strategy bot : List.of(Bot.GREEDY, Bot.LOOKAHEAD, Strategy.expert(), Strategy.casual(0.5))) {
            for (int seed = 0; seed < 10; seed++) {
                Game game = level.start(seed);
                Swap first = bot.choose(level, game, 7);
                game.reseed(99);
                assertThat(bot.choose(level, game, 7)).isEqualTo(first);
            }
        }
    }

    @Test
    void aCallersStrategyCannotSeeTheRefillOrSpoilTheGame() {
        Level level = level(Goal.score(40), 6);
        Board real = firstMove(level.start(SeededRandom.stream(1, 0)));
        Strategy peeking = (same, game, seed) -> {
            Swap swap = game.moves().get(0);
            assertThat(firstMove(game)).isNotEqualTo(real);
            return swap;
        };
        assertThat(Match3.simulate(level, peeking, 40, 1, Effort.FULL))
                .isEqualTo(Match3.simulate(
                        level, (same, game, seed) -> game.moves().get(0), 40, 1, Effort.FULL));
        assertThatThrownBy(() -> wins(level, (same, game, seed) -> new Swap(new Cell(6, 1), new Cell(6, 2)), 1))
                .hasMessageStartingWith("cannot swap");
    }

    private static Board firstMove(Game game) {
        game.apply(0);
        return game.board();
    }

    @Test
    void casualLiesBetweenRandomAndExpertOnAnyThreads() {
        Level level = level(Goal.LOCKS, 4);
        assertThat(wins(level, Strategy.casual(0), 60)).isEqualTo(wins(level, Bot.RANDOM, 60));
        assertThat(Match3.simulate(level, Strategy.casual(1), 60, 1, Effort.FULL.onThreads(1)))
                .isEqualTo(Match3.simulate(level, Strategy.expert(), 60, 1, Effort.FULL.onThreads(3)));
        assertThat(Stream.of(0.0, 0.5, 1.0).map(skill -> wins(level, Strategy.casual(skill), 100)))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aSurveyCountsWhatPlayingEachGameShows() {
        Level level = level(Goal.LOCKS, 3);
        Survey survey = Match3.survey(level, Bot.GREEDY, 80, 1, Effort.FULL);
        assertThat(survey.simulation()).isEqualTo(Match3.simulate(level, Bot.GREEDY, 80, 1));
        assertThat(survey.nearMisses())
                .isPositive()
                .isEqualTo(wins(level(Goal.LOCKS, 6), Bot.GREEDY, 80)
                        - survey.simulation().rate().wins());
        Long[] stars = {0L, 0L, 0L, 0L};
        long[] left = new long[36];
        for (int n = 0; n < 80; n++) {
            Attempt attempt = Attempt.of(level, SeededRandom.stream(1, n));
            while (!attempt.isOver()) {
                attempt.play(Bot.GREEDY.choose(level, attempt.game(), 0));
            }
            stars[attempt.stars()] += attempt.isWon() ? 1 : 0;
            String[] cells = attempt.game().board().toString().split("\\s", -1);
            IntStream.range(0, attempt.isWon() ? 0 : 36)
                    .filter(i -> cells[i].matches(".*[l&$]"))
                    .forEach(i -> left[i]++);
        }
        assertThat(survey.simulation().winsByStars()).containsExactly(stars);
        assertThat(survey.outlasting().stream()
                        .flatMap(List::stream)
                        .mapToLong(n -> n)
                        .toArray())
                .isEqualTo(left);
    }

    @Test
    void calibrationFindsTheSkillThatMadeTheRatesAndLeavesEachLevelOutOfItsOwnFit() {
        List<Level> levels =
                List.of(level(Goal.LOCKS, 4), level(Goal.ITEMS, 4), level(Goal.moss(2), 2), level(Goal.score(20), 4));
        List<Double> rates = levels.stream()
                .map(level -> Match3.simulate(level, Strategy.casual(0.6), 300, 77, Effort.FULL)
                        .rate()
                        .winRate())
                .toList();
        Calibration fit = Match3.calibrate(levels, rates, 60, 1, Effort.FULL);
        assertThat(fit.skill()).isCloseTo(0.6, within(0.12));
        assertThat(fit.heldOutError()).isGreaterThanOrEqualTo(fit.error()).isLessThan(fit.baselineError());
        List<Double> spoilt = List.of(1.0, rates.get(1), rates.get(2), rates.get(3));
        Calibration.Prediction first =
                Match3.calibrate(levels, spoilt, 60, 1, Effort.FULL).levels().get(0);
        assertThat(first.heldOut()).isEqualTo(fit.levels().get(0).heldOut()).isLessThan(first.fitted());
    }
}
