package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TwinTest {
    private static final Rules SIX_PLAYERS =
            Rules.RUMMIKUB.toBuilder().copies(3).jokers(4).build();

    private final CrossCheck check = new CrossCheck();

    @Property(seed = "7", tries = 8000)
    void randomRulesMatchTheTwin(@ForAll long seed) {
        Deals deals = new Deals(seed);
        Position position = deals.position(deals.rules(), 7, 4, 3);
        check.withTwin(position);
    }

    @Property(seed = "8", tries = 60)
    void presetsMatchTheTwin(@ForAll long seed) {
        Rules rules = List.of(Rules.SKALE, Rules.RUMMIKUB, Rules.GIN, Rules.OKEY, Rules.INDIAN)
                .get(Math.floorMod(seed, 5));
        Position position =
                new Deals(seed).position(rules, 9, 4, rules.deckRules().copies() == 1 ? 5 : 8);
        check.withTwin(position);
    }

    @Property(seed = "9", tries = 1500)
    void fastPathsMatchTheGeneralSolverOnLargerPositions(@ForAll long seed) {
        Deals deals = new Deals(seed);
        List<Rules> games =
                List.of(Rules.SKALE, Rules.RUMMIKUB, Rules.RUMMIKUB, SIX_PLAYERS, Rules.GIN, Rules.OKEY, Rules.INDIAN);
        check.solve(
                deals.position(games.get(Math.floorMod(seed, games.size())), 14, 30, 4 + Math.floorMod(seed >> 8, 9)));
    }

    @Property(seed = "15", tries = 2000)
    void theBoundsForLongSearchesHoldUnderRandomRules(@ForAll long seed) {
        Deals deals = new Deals(seed, 6);
        check.solve(deals.position(deals.rules(), 11, 16, 4 + Math.floorMod(seed >> 8, 6)));
    }

    @Property(seed = "13", tries = 2500)
    void theStricterJokersMatchTheTwin(@ForAll long seed, @ForAll boolean locked, @ForAll boolean houseOpening) {
        Rules rules = SIX_PLAYERS.toBuilder()
                .ranks(7)
                .aceHigh(seed % 3 == 0)
                .opening(9)
                .openingUsesTable(houseOpening)
                .tableJokers(locked ? Rules.TableJokers.LOCKED : Rules.TableJokers.REPLACED)
                .build();
        Position position = new Deals(seed, 4).position(rules, 4, 7, 3);
        check.withTwin(position);
    }

    @Property(seed = "14", tries = 300)
    void theStricterJokersMatchTheGeneralSolverOnLargerPositions(@ForAll long seed, @ForAll boolean locked) {
        Rules rules = Rules.RUMMIKUB.toBuilder()
                .tableJokers(locked ? Rules.TableJokers.LOCKED : Rules.TableJokers.REPLACED)
                .build();
        check.solve(new Deals(seed, 5).position(rules, 12, 30, 4 + Math.floorMod(seed >> 8, 9)));
    }

    @Property(seed = "15", tries = 2000)
    void largerSetsMatchTheTwin(@ForAll long seed, @ForAll Rules.TableUse tableUse, @ForAll boolean unlimited) {
        Rules rules = SIX_PLAYERS.toBuilder()
                .suits(3)
                .ranks(5)
                .jokers(6)
                .shortestRun(5)
                .opening(12)
                .tableUse(tableUse)
                .largestSet(unlimited ? 0 : 4)
                .build();
        Position position = new Deals(seed, 3).position(rules, 6, 5, 1);
        check.withTwin(position);
    }

    /** Whether a step only picks up jokers that go back to their meld, or that were all of it and stay together. */
    private static boolean comesBack(Step take, Play play) {
        return take.cards().stream().allMatch(place -> place.card().isJoker())
                && play.steps().stream()
                        .filter(step -> step.action() != Step.Kind.TAKE
                                && (take.result().isEmpty() || step.meld() == take.meld()))
                        .anyMatch(step -> step.cards().stream()
                                        .filter(place -> place.card().isJoker() && !place.fromHand())
                                        .count()
                                >= take.cards().size());
    }

    @Property(seed = "10", tries = 1000)
    void noFurtherMeldCouldStayTogether(@ForAll long seed) {
        checkNoFurtherMeld(new Deals(seed).position(seed % 2 == 0 ? Rules.RUMMIKUB : SIX_PLAYERS, 3, 10, 3));
    }

    @Property(seed = "16", tries = 600)
    void norCouldOneWhoseOneMayChangeEnds(@ForAll long seed) {
        Rules rules = Rules.RUMMIKUB.toBuilder().suits(3).ranks(4).aceHigh(true).build();
        checkNoFurtherMeld(new Deals(seed, 4).position(rules, 3, 9, 4));
    }

    private static void checkNoFurtherMeld(Position position) {
        Play play = Rummy.solve(position);
        Set<Integer> broken = play.steps().stream()
                .filter(step -> step.action() == Step.Kind.TAKE && !comesBack(step, play))
                .map(Step::meld)
                .collect(Collectors.toSet());
        for (int extra : broken) {
            List<Integer> together = IntStream.range(0, position.table().size())
                    .filter(i -> i == extra || !broken.contains(i))
                    .boxed()
                    .toList();
            assertThat(new SlowRummy(position, together).best())
                    .as(Deals.describe(position) + play.steps())
                    .isNotEqualTo(new SlowRummy.Score(play.laid(), play.penalty()));
        }
    }
}
