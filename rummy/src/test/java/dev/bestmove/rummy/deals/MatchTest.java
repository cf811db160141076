package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import dev.bestmove.rummy.rules.MatchRules;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How deals add up to a match, and when two deals, views or matches are equal. */
class MatchTest {
    private static Deal played(Deal start) {
        Strategy bot = Strategy.named("simple", 1);
        Deal deal = start;
        while (!deal.isOver()) {
            deal = deal.after(bot.choose(deal.view()));
        }
        return deal;
    }

    /** The preset itself if {@code field} is null, and otherwise the preset with only that way to end a match. */
    private static Rules rules(String preset, String field, int value) {
        Rules rules = Rules.named(preset);
        return field == null
                ? rules
                : rules.toBuilder().matchTo(0).field(field, value).build();
    }

    /** Plays a whole match, and compares it with the twin after each deal. Returns how it ended. */
    private static Match checkedMatch(Rules rules, int players, int seed) {
        SlowMatch twin = new SlowMatch(rules.matchRules(), players);
        Deal deal = played(Deal.of(rules, players, seed));
        while (true) {
            twin.add(deal.scores(), deal.winner().isPresent());
            Match match = Match.after(deal);
            checkScoreSheet(deal, match);
            assertThat(match.hasSeveralDeals()).isTrue();
            assertThat(match.totals()).isEqualTo(twin.totals);
            assertThat(match.out()).isEqualTo(twin.out());
            assertThat(match.dealsPlayed()).isEqualTo(twin.deals);
            assertThat(match.winner()).isEqualTo(twin.winner());
            assertThat(match.isOver()).isEqualTo(twin.winner().isPresent());
            if (match.isOver()) {
                assertThat(match.nextDeal()).isEmpty();
                return match;
            }
            Deal next = match.nextDeal().orElseThrow();
            assertThat(next.first()).isEqualTo(twin.first);
            assertThat(next.view().totals()).isEqualTo(twin.totals);
            assertThat(next.view().out()).isEqualTo(twin.out());
            assertThat(next.view().warnings()).isEmpty();
            deal = played(next);
        }
    }

    /** The deal's result, written down as at a real table, must lead to the same match. */
    private static void checkScoreSheet(Deal deal, Match match) {
        int sign = deal.view().knockLimit().isPresent() ? 1 : -1;
        List<Integer> points =
                deal.scores().stream().map(score -> Math.max(0, sign * score)).toList();
        Match written = Match.after(deal, deal.winner(), points);
        assertThat(written).isEqualTo(match);
        assertThat(written.nextDeal()).isEqualTo(match.nextDeal());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pool101 | 101 0 0 | 1 | 20 0 20 | seat 0 has 20 points, but it is out of the match
            pool101 | 101 0 0 | 0 | 0 20 20 | seat 0 has 101, so it is out
            pool101 | 0 0 0   | 1 | 0 20    | expected one for each of 3 seats
            indian  | 0 0     | 1 | 20 20   | give only what each loser lost
            indian  | 0 0     | 1 | -20 0   | -20
            pool101 | 0 0     | 1 | 81 0    | one deal costs at most 80
            okey    | 0 0     |   | 2 0     | nobody scores in a deal that nobody won
            gin     | 0 0     | 1 | 20 0    | only the winner scores
            """)
    void aScoreSheetThatCannotBeIsRefused(String preset, String totals, Integer winner, String points, String cause) {
        Deal start = Deal.builder(Rules.named(preset), numbers(totals).size())
                .totals(numbers(totals))
                .build();
        OptionalInt seat = winner == null ? OptionalInt.empty() : OptionalInt.of(winner);
        assertThatThrownBy(() -> Match.after(start, seat, numbers(points)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    private static List<Integer> numbers(String text) {
        return Stream.of(text.split(" ")).map(Integer::valueOf).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "gin, , 0, 2",
        "oklahoma, , 0, 2",
        "gin, deals, 2, 2",
        "pool101, , 0, 2",
        "pool101, , 0, 6",
        "pool201, , 0, 3",
        "indian, deals, 3, 4",
        "indian, matchTo, 150, 3",
        "rummikub, deals, 2, 3",
        "rummikub, matchTo, 60, 4",
        "okey, deals, 3, 2"
    })
    void everyKindOfMatchAgreesWithItsTwin(String preset, String field, int value, int players) {
        for (int seed = 0; seed < 12; seed++) {
            checkedMatch(rules(preset, field, value), players, seed);
        }
    }

    @Test
    void aSharedLeadAfterTheLastDealMeansFurtherDeals() {
        Rules rules = rules("okey", "deals", 2);
        assertThat(IntStream.range(0, 12)
                        .map(seed -> checkedMatch(rules, 4, seed).dealsPlayed()))
                .allMatch(deals -> deals >= 2)
                .contains(2, 3);
    }

    @Test
    void thePresetsHaveTheirTargets() {
        assertThat(Stream.of(Rules.GIN, Rules.OKLAHOMA, Rules.POOL_101, Rules.POOL_201)
                        .map(Rules::matchRules))
                .containsExactly(
                        new MatchRules(100, 0, 0),
                        new MatchRules(150, 0, 0),
                        new MatchRules(0, 0, 101),
                        new MatchRules(0, 0, 201));
    }

    @ParameterizedTest
    @CsvSource({"80, 100, false", "81, 101, true"})
    void aSeatIsOutOfAPoolOnReachingTheLimit(int before, int after, boolean out) {
        Deal deal =
                Deal.builder(Rules.POOL_101, 3).totals(List.of(150, before, 7)).build();
        assertThat(deal.view().sizes()).containsExactly(0, 13, 13);
        assertThat(deal.view().dropped()).isEmpty();
        assertThat(deal.view(0).legal()).isEmpty();
        Match match = Match.after(deal.after("drop"));
        assertThat(match.totals()).containsExactly(150, after, 7);
        assertThat(match.winner()).isEqualTo(out ? OptionalInt.of(2) : OptionalInt.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pool101 |       | 0 | 101 100 150 | 1 | 1 | totals | fewer than two seats have less than 101
            pool101 |       | 0 | -20 0 0     | 1 | 0 | totals | a pool's totals are penalty points
            pool101 |       | 0 | 101 0 0     | 1 | 0 | first  | seat 0 has 101, so it is out of the match
            okey    | deals | 3 | -2 0 -2     | 4 | 0 | deal   | seat 1 has the highest total, so the match is over
            okey    | deals | 3 | 0 0 0       | 0 | 0 | deal   | deal
            gin     |       | 0 | 0 100       | 1 | 0 | totals | the match to 100 is over
            """)
    void aDealThatNoMatchReachesIsRefused(
            String preset, String field, int value, String totals, int number, int first, String place, String cause) {
        List<Integer> sums = numbers(totals);
        assertThatThrownBy(() -> Deal.builder(rules(preset, field, value), sums.size())
                        .totals(sums)
                        .deal(number)
                        .first(first)
                        .build())
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        InputException.class, fault -> assertThat(fault.field()).isEqualTo(place));
    }

    @Test
    void aViewCannotGiveAPartToASeatThatIsOut() {
        Supplier<View.Builder> view =
                () -> View.builder(Rules.POOL_101, 0, "A-KS").cut("7D").totals(List.of(0, 101, 0));
        assertThat(view.get().pile("2H").build().stock()).isEqualTo(106 - 2 * 13 - 2);
        assertThatThrownBy(() -> view.get().pile("2H").dropped(List.of(1)).build())
                .hasMessageContaining("seat 1 has 101, so it is out");
        assertThatThrownBy(() -> view.get().upcard("2H").log(List.of("1 drop")).build())
                .hasMessageContaining("seat 1 has 101, so it is out");
        assertThatThrownBy(
                        () -> view.get().pile("2H").totals(List.of(101, 0, 0)).build())
                .hasMessageContaining("seat 0 has 101, so it is out");
        assertThatThrownBy(() -> view.get().pile("2H").known(List.of("", "3H")).build())
                .hasMessageContaining("seat 1 is known to have more cards than it holds");
    }

    @Test
    void aMatchEndsInOnlyOneWay() {
        assertThatThrownBy(() -> Rules.GIN.toBuilder().deals(3).build())
                .hasMessage("deals is 3 and matchTo is 100, but a match can end in only one way; set one of them to 0");
        assertThatThrownBy(() -> Rules.POOL_101.toBuilder().deals(3).build()).hasMessageContaining("outAt is 101");
        assertThatThrownBy(() -> Rules.POOL_101.toBuilder().matchTo(9).build()).hasMessageContaining("matchTo is 9");
        assertThat(Rules.OKEY.toBuilder().outAt(20).build().warnings(Rules.OKEY))
                .singleElement()
                .asString()
                .contains("outAt has no effect");
    }

    /** Earlier releases ignored {@code matchTo} outside gin, and took any totals there. */
    @ParameterizedTest
    @CsvSource({"rummikub, 900, -900", "indian, -1000000, 5", "indian, 60, 60", "okey, 70, -4"})
    void aStoredRecordWithATargetOpensWhateverItsTotals(String preset, int mine, int theirs) {
        List<Integer> totals = List.of(mine, theirs, 0);
        for (int seed = 0; seed < 3; seed++) {
            Deal deal = played(Deal.builder(rules(preset, "matchTo", 50), 3)
                    .totals(totals)
                    .seed(seed)
                    .build());
            assertThat(deal.view().totals()).isEqualTo(totals);
            assertThat(deal.scores())
                    .isEqualTo(played(Deal.of(Rules.named(preset), 3, seed)).scores());
            Match match = Match.after(deal);
            assertThat(match.nextDeal().isEmpty()).isEqualTo(match.isOver());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            indian   |         |  0 |  0 | 1 |
            pool101  |         |  0 | 90 | 1 |
            indian   |         |  0 | 90 | 1 | The totals have no effect
            okey     | matchTo | 50 |  0 | 2 | The deal's number has no effect
            okey     | deals   |  4 | -2 | 1 | This is taken to be deal 1 of 4
            rummikub | matchTo | 50 | 50 | 3 | Seat 0 already has 50
            """)
    void totalsThatDecideNothingAreReported(
            String preset, String field, int value, int total, int number, String start) {
        List<String> warnings = Deal.builder(rules(preset, field, value), 2)
                .totals(List.of(total, 0))
                .deal(number)
                .build()
                .view()
                .warnings();
        assertThat(warnings).hasSize(start == null ? 0 : 1).allMatch(warning -> warning.startsWith(start));
    }

    @Test
    void anArenaScoresAPoolAsMinusThePenaltyPoints() {
        List<Deal> deals = new ArrayList<>();
        Arena.Result result = Arena.of(Rules.POOL_101)
                .add("simple")
                .add("simple")
                .add("simple")
                .recordTo((deal, names) -> deals.add(deal))
                .run(3, 1, Effort.FULL);
        int lost = deals.stream()
                .flatMap(deal -> deal.scores().stream())
                .mapToInt(score -> score)
                .sum();
        assertThat(lost).isLessThanOrEqualTo(3 * 2 * -101);
        assertThat(result.standings().stream()
                        .mapToDouble(Arena.Standing::meanScore)
                        .sum())
                .isCloseTo(lost / 3.0, within(1e-9));
        for (int i = 1; i < deals.size(); i++) {
            assertThat(deals.get(i).number())
                    .isEqualTo(Match.after(deals.get(i - 1))
                            .nextDeal()
                            .map(Deal::number)
                            .orElse(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rummikub", "okey", "indian"})
    void otherGamesEndAfterOneDeal(String preset) {
        Deal deal = played(Deal.of(Rules.named(preset), 3, 4));
        Match match = Match.after(deal);
        assertThat(match.hasSeveralDeals()).isFalse();
        assertThat(match.nextDeal()).isEmpty();
        assertThat(match.winner()).isEqualTo(deal.winner());
        assertThat(match.totals()).isEqualTo(deal.scores());
    }

    @Test
    void aDealThatGoesOnHasNoStanding() {
        assertThatThrownBy(() -> Match.after(Deal.of(Rules.GIN, 2, 1))).hasMessage("the deal is not over");
    }

    @Test
    void dealsViewsAndMatchesAreValues() {
        Deal deal = Deal.of(Rules.GIN, 2, 1);
        Deal same = Deal.builder(Rules.GIN, 2).seed(1).build();
        assertThat(deal).isEqualTo(same).hasSameHashCodeAs(same);
        assertThat(deal.view())
                .isEqualTo(same.view())
                .hasSameHashCodeAs(same.view())
                .isNotEqualTo(same.view(1));
        assertThat(deal)
                .isNotEqualTo(deal.after("pass"))
                .isNotEqualTo(Deal.of(Rules.GIN, 2, 2))
                .isNotEqualTo(Deal.of(Rules.OKLAHOMA, 2, 1))
                .isNotEqualTo(Deal.builder(Rules.GIN, 2).totals(List.of(0, 5)).build());
        assertThat(Match.after(played(deal)))
                .isEqualTo(Match.after(played(same)))
                .isNotEqualTo(Match.after(played(Deal.of(Rules.GIN, 2, 2))));
        assertThat(deal.after("pass")).hasToString("a deal of gin with seed 1, after [pass]");
    }
}
