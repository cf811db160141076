package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.util.List;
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

    @ParameterizedTest
    @CsvSource({"gin, 100", "oklahoma, 150"})
    void aMatchGoesOnUntilATotalReachesTheTarget(String preset, int target) {
        for (int seed = 0; seed < 30; seed++) {
            int[] totals = new int[2];
            Deal deal = played(Deal.of(Rules.named(preset), 2, seed));
            while (true) {
                totals[0] += deal.scores().get(0);
                totals[1] += deal.scores().get(1);
                Match match = Match.after(deal);
                assertThat(match.hasSeveralDeals()).isTrue();
                assertThat(match.totals()).containsExactly(totals[0], totals[1]);
                assertThat(match.isOver()).isEqualTo(Math.max(totals[0], totals[1]) >= target);
                if (match.isOver()) {
                    assertThat(match.winner()).hasValue(totals[0] > totals[1] ? 0 : 1);
                    assertThat(match.nextDeal()).isEmpty();
                    break;
                }
                assertThat(match.winner()).isEmpty();
                Deal next = match.nextDeal().orElseThrow();
                assertThat(next.first()).isEqualTo(deal.winner().isPresent() ? 1 - deal.first() : deal.first());
                deal = played(next);
            }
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
