package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
    @ParameterizedTest
    @CsvSource({
        "gin, patient simple, 301",
        "rummikub, simple patient simple, 20",
        "okey, simple simple simple simple, 30"
    })
    void theFiguresAndTheRecordsAreTheSameOnAnyNumberOfThreads(String name, String bots, int games) {
        List<List<Object>> runs = new ArrayList<>();
        for (int threads : new int[] {1, 5}) {
            List<Object> run = new ArrayList<>();
            Arena arena = Arena.of(Rules.named(name));
            Stream.of(bots.split(" ")).forEach(arena::add);
            Arena.Result unrecorded = arena.run(games, 7, Effort.FULL.onThreads(threads));
            arena.recordTo((deal, names) -> run.add(List.of(deal.seed(), names, deal.actions())));
            assertThat(arena.run(games, 7, Effort.FULL.onThreads(threads))).isEqualTo(unrecorded);
            assertThat(unrecorded.games()).isEqualTo(games);
            run.add(unrecorded);
            runs.add(run);
        }
        assertThat(runs.get(0)).isEqualTo(runs.get(1));
    }

    @Test
    void theRecordsReplayToTheFiguresWithSeatsExchangedAndTheLeadChanging() {
        List<Deal> deals = new ArrayList<>();
        List<List<String>> seating = new ArrayList<>();
        Arena.Standing patient = Arena.of(Rules.GIN)
                .add("patient")
                .add("simple")
                .recordTo((deal, names) -> {
                    deals.add(deal);
                    seating.add(names);
                })
                .run(60, 1, Effort.FULL)
                .standings()
                .get(0);
        List<Long> firstSeeds = new ArrayList<>();
        List<Integer> totals = List.of(0, 0);
        int wins = 0;
        int points = 0;
        for (int i = 0, first = 0, begun = 0; i < deals.size(); i++) {
            Deal deal = Deal.builder(Rules.GIN, 2)
                    .seed(deals.get(i).seed())
                    .first(first)
                    .totals(totals)
                    .build()
                    .after(deals.get(i).actions().stream().map(Action::toString).toList());
            if (i == begun) {
                firstSeeds.add(deal.seed());
            }
            int seat = seating.get(i).indexOf("patient");
            assertThat(seat).isEqualTo((firstSeeds.size() - 1) % 2);
            assertThat(deals.get(i).view().totals()).isEqualTo(totals);
            totals = List.of(
                    totals.get(0) + deal.scores().get(0),
                    totals.get(1) + deal.scores().get(1));
            first = deal.winner().isPresent() ? 1 - first : first;
            if (Collections.max(totals) >= 100) {
                wins += totals.get(seat) >= 100 ? 1 : 0;
                points += totals.get(seat);
                totals = List.of(0, 0);
                first = 0;
                begun = i + 1;
            }
        }
        assertThat(firstSeeds).hasSize(60);
        IntStream.range(0, 30)
                .forEach(round -> assertThat(firstSeeds.get(2 * round)).isEqualTo(firstSeeds.get(2 * round + 1)));
        assertThat(patient.wins()).isEqualTo(wins);
        assertThat(patient.meanScore()).isEqualTo(points / 60.0);
    }

    /** Two copies of one bot win half each, and mostly one game of each pair, so the interval must be narrow too. */
    @Test
    void theIntervalHoldsTheTruthAndGainsFromThePairing() {
        Arena arena =
                Arena.of(Rules.GIN.toBuilder().matchTo(1).build()).add("simple").add("simple");
        List<Arena.Standing> runs = IntStream.range(0, 200)
                .mapToObj(seed -> arena.run(400, seed, Effort.FULL).standings().get(0))
                .toList();
        assertThat(runs.stream()
                        .filter(run -> run.low() <= 0.5 && 0.5 <= run.high())
                        .count())
                .isBetween(184L, 199L);
        double unpaired = 2 * 1.96 * Math.sqrt(0.25 / 400);
        assertThat(runs.stream()
                        .mapToDouble(run -> run.high() - run.low())
                        .average()
                        .orElseThrow())
                .isLessThan(0.85 * unpaired);
    }

    private static Arena.Standing guest(Strategy bot, int games) {
        return guest(bot, games, Duration.ofMinutes(1));
    }

    private static Arena.Standing guest(Strategy bot, int games, Duration limit) {
        Arena.Result result = Arena.of(Rules.GIN)
                .actionLimit(limit)
                .add("mine", seed -> bot)
                .add("simple")
                .run(games, 1, Effort.FULL.onThreads(2));
        assertThat(result.standings().get(1).wins()).isEqualTo(games);
        assertThat(result.standings().get(0).forfeits()).isEqualTo(games);
        assertThat(result.standings().get(0).high()).isPositive();
        return result.standings().get(0);
    }

    @Test
    void aBotThatFailsCheatsOrHangsForfeits() {
        assertThat(guest(view -> view.legal().get(9), 4).fault().orElseThrow())
                .contains("in game 1, it threw", "IndexOutOfBounds");
        assertThat(guest(view -> null, 4).fault().orElseThrow()).contains("it chose null");
        Action foreign = Deal.of(Rules.OKEY, 2, 1).legal().get(0);
        assertThat(guest(view -> foreign, 100).fault().orElseThrow()).contains("take or pass", "asked no more");
        CountDownLatch never = new CountDownLatch(1);
        Strategy hanging = view -> {
            try {
                never.await();
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
            return view.legal().get(0);
        };
        assertThat(guest(hanging, 1000, Duration.ofMillis(300)).fault().orElseThrow())
                .contains("more than 300 ms", "asked no more");
    }

    @Test
    void aStoppedRunCountsOnlyWholeRounds() {
        Arena.Result result =
                Arena.of(Rules.GIN).add("simple").add("simple").run(1_000_000_000, 1, Effort.FULL.withinNodes(20_000));
        assertThat(result.games()).isBetween(2L, 200L).isEven();
        assertThat(result.standings().get(0).wins() + result.standings().get(1).wins())
                .isEqualTo(result.games());
    }

    @ParameterizedTest
    @CsvSource({"3, 6", "4, 24", "5, 120"})
    void everySeatingIsPlayedEquallyOftenAndEachBotGetsItsOwnWins(int players, int seatings) {
        Arena arena = Arena.of(Rules.INDIAN).actionLimit(Duration.ZERO);
        IntStream.range(0, players).forEach(bot -> arena.add("bot " + bot, seed -> Strategy.named("simple", seed)));
        Map<List<String>, Integer> played = new HashMap<>();
        Map<String, Long> wins = new HashMap<>();
        Map<Long, Set<String>> firsts = new HashMap<>();
        arena.recordTo((deal, names) -> {
            played.merge(names, 1, Integer::sum);
            wins.merge(names.get(deal.winner().orElseThrow()), 1L, Long::sum);
            firsts.computeIfAbsent(deal.seed(), seed -> new HashSet<>()).add(names.get(0));
        });
        Arena.Result result = arena.run(2L * seatings, 1, Effort.FULL);
        assertThat(played)
                .hasSize(seatings)
                .allSatisfy((names, games) -> assertThat(games).isEqualTo(2));
        assertThat(firsts.values()).allMatch(names -> names.size() == players);
        assertThat(result.standings()).allMatch(bot -> bot.wins() == wins.getOrDefault(bot.name(), 0L));
    }

    /** It takes every discard and never knocks, so two of them play 10,000 actions a deal, and 500 deals a game. */
    private static Action circling(View view) {
        return view.phase() != Deal.Phase.DISCARD
                ? view.action("take")
                : view.action("discard "
                        + view.hand().get(view.hand().get(0).equals(view.taken().orElseThrow()) ? 1 : 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theDealsOfALongGameAreHandedOverAsItGoes(int threads) {
        AtomicInteger actions = new AtomicInteger();
        List<Integer> lags = new ArrayList<>();
        Strategy bot = view -> {
            actions.incrementAndGet();
            return circling(view);
        };
        Arena.of(Rules.GIN)
                .actionLimit(Duration.ZERO)
                .add("one", seed -> bot)
                .add("two", seed -> bot)
                .recordTo((deal, names) -> lags.add(actions.get() / 10_000 - lags.size()))
                .run(100, 1, Effort.FULL.onThreads(threads).withinNodes(400_000));
        assertThat(lags).hasSizeGreaterThan(20).allMatch(deals -> deals <= 12 + threads);
    }

    @Test
    void gamesThatArePausedForTheRecordGoOnAsIfTheyWereNot() {
        Arena arena = Arena.of(Rules.GIN.toBuilder()
                        .smallestSet(0)
                        .shortestRun(6)
                        .knock(1)
                        .build())
                .add("simple")
                .add("simple");
        Arena.Result unrecorded = arena.run(7, 1, Effort.FULL);
        List<List<Object>> runs = new ArrayList<>();
        for (int threads : new int[] {1, 4}) {
            List<Object> run = new ArrayList<>();
            arena.recordTo((deal, names) ->
                    run.add(List.of(deal.seed(), names, deal.view().totals())));
            assertThat(arena.run(7, 1, Effort.FULL.onThreads(threads))).isEqualTo(unrecorded);
            runs.add(run);
        }
        assertThat(runs.get(0)).hasSizeGreaterThan(2000).isEqualTo(runs.get(1));
    }

    @Test
    void aStoppedRunRecordsJustTheGamesThatItCounts() {
        AtomicInteger deals = new AtomicInteger();
        Arena.Result result = Arena.of(Rules.OKEY)
                .add("simple")
                .add("simple")
                .add("simple")
                .recordTo((deal, names) -> deals.incrementAndGet())
                .run(1_000_000, 1, Effort.FULL.onThreads(3).withinNodes(20_000));
        assertThat(result.games()).isPositive().isEqualTo(deals.get());
    }

    @ParameterizedTest
    @CsvSource({"0, false", "3600, true"})
    @Timeout(60)
    void aStopEndsTheWaitForABotAndIsNoForfeit(int seconds, boolean hangs) {
        AtomicInteger asked = new AtomicInteger();
        Strategy slow = view -> {
            asked.incrementAndGet();
            try {
                new CountDownLatch(hangs ? 1 : 0).await();
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
            }
            return view.legal().get(0);
        };
        Arena.Result result = Arena.of(Rules.GIN)
                .actionLimit(Duration.ofSeconds(seconds))
                .add("slow", seed -> slow)
                .add("simple")
                .run(100, 1, Effort.FULL.onThreads(1).cancelledWhen(() -> asked.get() > 0));
        assertThat(asked).hasValue(1);
        assertThat(result.games()).isZero();
        assertThat(result.standings().get(0).forfeits()).isZero();
    }
}
