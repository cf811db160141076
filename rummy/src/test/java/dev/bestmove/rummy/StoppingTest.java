package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests searches that are stopped by their effort, or that end with an exception. */
class StoppingTest {
    private static final Rules HUGE =
            Rules.RUMMIKUB.toBuilder().suits(8).ranks(26).copies(4).jokers(8).build();
    private static final Rules SIX_PLAYERS =
            Rules.RUMMIKUB.toBuilder().copies(3).jokers(4).build();

    private static Position hard(Rules.Builder rules, boolean opened) {
        Rules built = rules.build();
        List<Card> deck = new ArrayList<>(built.deck());
        new SeededRandom(5).shuffle(deck);
        deck.sort(Comparator.comparing(card -> !card.isJoker()));
        String table = built.tableRules().tableUse() == Rules.TableUse.NONE ? "" : "r1 J r3 | b5 k5 J | J o7 o8 J";
        built.table(table).groups().forEach(group -> group.forEach(deck::remove));
        int size = built.handRules().handSize() > 0 ? built.handRules().handSize() + 1 : 150;
        return Position.of(Hand.of(built, deck.subList(0, size)))
                .table(built.table(table))
                .opened(opened)
                .lookAhead(true)
                .build();
    }

    /** Positions that are too hard to solve quickly. Each stresses a different part of the solver. */
    static List<Position> hardPositions() {
        return List.of(
                hard(HUGE.toBuilder(), true),
                hard(HUGE.toBuilder().aceHigh(true).largestSet(0), true),
                hard(HUGE.toBuilder().tableJokers(Rules.TableJokers.LOCKED), true),
                hard(HUGE.toBuilder().opening(1000), false),
                hard(HUGE.toBuilder().opening(900).openingUsesTable(true), false),
                hard(HUGE.toBuilder().tableUse(Rules.TableUse.EXTENDED), true),
                hard(
                        HUGE.toBuilder()
                                .tableUse(Rules.TableUse.NONE)
                                .pureRuns(3)
                                .shortestRun(2)
                                .furtherRun(true),
                        true),
                hard(HUGE.toBuilder().tableUse(Rules.TableUse.NONE).handSize(100), true));
    }

    @ParameterizedTest
    @MethodSource("hardPositions")
    @Timeout(60)
    void everySearchStopsInEachOfTheThreeWays(Position position) {
        AtomicInteger looks = new AtomicInteger();
        List<Supplier<Effort>> stops = List.of(
                () -> Effort.FULL.withinNodes(5000),
                () -> Effort.FULL.until(Deadline.after(Duration.ZERO)),
                () -> Effort.FULL.cancelledWhen(() -> looks.incrementAndGet() % 5 == 0));
        for (Supplier<Effort> effort : stops) {
            Play play = Rummy.solve(position, effort.get());
            assertThat(play.optimal()).isFalse();
            Referee.check(position, play);
            assertThat(new Scorer().score(position, effort.get()).optimal()).isFalse();
            assertThat(Rummy.advise(position, "", effort.get()).optimal()).isFalse();
        }
    }

    @Test
    void anOpeningsWorthIsNotToldFromAnUnfinishedSearch() {
        assertThat(Rummy.openingWorth(hard(HUGE.toBuilder().opening(1000), false), Effort.FULL.withinNodes(50)))
                .isEmpty();
    }

    @Test
    void aSearchStoppedAtAnyPointIsLegalAndClaimsNothingFalse() {
        assertThat(IntStream.range(0, 400)
                        .filter(StoppingTest::stopsShortOfTheBest)
                        .count())
                .isGreaterThan(50);
    }

    /** Checks a position under increasing node budgets. Returns whether any budget made the play lay fewer cards. */
    private static boolean stopsShortOfTheBest(long seed) {
        boolean worse = false;
        Deals deals = new Deals(seed, 5);
        Position position = deals.position(deals.rules(), 10, 12, 4);
        Play best = Rummy.solve(position, Effort.FULL);
        for (int nodes = 0; nodes < 3000; nodes = 2 * nodes + 1) {
            Play play = Rummy.solve(position, Effort.FULL.withinNodes(nodes));
            Referee.check(position, play);
            if (play.optimal()) {
                assertThat(play.steps()).as(Deals.describe(position)).isEqualTo(best.steps());
            }
            worse |= play.laid() < best.laid();
        }
        return worse;
    }

    @Test
    void adviceThatIsCutShortListsOnlyExactChoices() {
        Position position = Position.of(Rules.OKEY.hand("k6 J k7 k8 r12 r13 b1-3 b5 o9 b9 r9 o2 k11"))
                .indicator("k5")
                .build();
        List<Advice.Option> all = Rummy.advise(position).choices();
        Set<Integer> sizes = new HashSet<>();
        for (int nodes = 0; nodes < 100_000; nodes += 1 + nodes / 2) {
            Advice advice = Rummy.advise(position, "", Effort.FULL.withinNodes(nodes));
            assertThat(advice.choices()).isSubsetOf(all);
            assertThat(!advice.optimal() || advice.choices().equals(all)).isTrue();
            sizes.add(advice.choices().size());
        }
        assertThat(sizes).hasSizeGreaterThan(3);
    }

    @Test
    void theAnswerAfterASearchThatDiedIsRight() {
        Position next = new Deals(1).position(SIX_PLAYERS.toBuilder().suits(5).build(), 12, 20, 5);
        Play right = Rummy.solve(next);
        Scorer scorer = new Scorer();
        Effort dying = Effort.FULL.cancelledWhen(() -> {
            throw new OutOfMemoryError("on purpose");
        });
        for (Position position : hardPositions()) {
            assertThatThrownBy(() -> scorer.score(position, dying)).hasMessage("on purpose");
            assertThat(List.of(scorer.score(next).laid(), scorer.penalty()))
                    .containsExactly(right.laid(), right.penalty());
            assertThatThrownBy(() -> Rummy.solve(position, dying)).hasMessage("on purpose");
            assertThat(Rummy.solve(next).steps()).isEqualTo(right.steps());
        }
    }

    @Test
    void onlyThePresetsHaveNoDefaultLimit() {
        assertThat(Rummy.defaultEffort(Rules.SKALE.toBuilder().build()).deadline())
                .isSameAs(Deadline.NONE);
        assertThat(Rummy.defaultEffort(Rules.INDIAN.toBuilder().pureRuns(3).build())
                        .deadline())
                .isNotSameAs(Deadline.NONE);
    }
}
