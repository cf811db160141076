package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the bots {@code casual} and {@code random}. */
class CasualBotTest {
    @ParameterizedTest
    @MethodSource("dev.bestmove.rummy.deals.RandomDealsTest#variants")
    @ValueSource(strings = {"gin", "oklahoma", "rummikub", "okey", "indian", "pool101"})
    void theirActionsAreLegalAndFullSkillIsTheExpert(String name) {
        Rules rules = RandomDealsTest.rules(name);
        List<String> bots = List.of("casual:0", "casual", "random", "casual:0.2", "casual:0.9");
        for (int seed = 0; seed < 3; seed++) {
            Deal deal = Deal.of(rules, RandomDealsTest.players(rules, new SeededRandom(seed)), seed);
            for (int action = 0; action < 60 && !deal.isOver(); action++) {
                View view = deal.view();
                assertThat(Strategy.named("casual:1", seed).choose(view))
                        .isEqualTo(Strategy.named("expert", seed).choose(view));
                // The action goes through text, so that the referee checks every meld.
                deal = deal.after(Strategy.named(bots.get(action % bots.size()), seed)
                        .choose(view)
                        .toString());
            }
        }
    }

    @Test
    void randomPicksEveryLegalAction() {
        View view = Deal.of(Rules.OKEY, 2, 1).after("draw").view();
        List<Action> picked = IntStream.range(0, 300)
                .mapToObj(seed -> Strategy.named("random", seed).choose(view))
                .toList();
        assertThat(picked).hasSameElementsAs(view.legal());
    }

    @ParameterizedTest
    @CsvSource({"gin, 40", "oklahoma, 40", "rummikub, 40", "okey, 200", "indian, 600"})
    void eachLevelOutscoresTheOneBelow(String preset, int games) {
        for (List<String> pair : List.of(List.of("expert", "casual:0.7"), List.of("casual:0.7", "casual:0.2"))) {
            List<Arena.Standing> standings = Arena.of(Rules.named(preset))
                    .add(pair.get(0))
                    .add(pair.get(1))
                    .run(games, 1, Effort.FULL)
                    .standings();
            assertThat(standings.get(0).meanScore() - standings.get(1).meanScore())
                    .as("%s", pair)
                    .isGreaterThan(2
                            * (standings.get(0).scoreError() + standings.get(1).scoreError()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "casual:1.5, a skill from 0 to 1",
        "casual:-1, a skill from 0 to 1",
        "casual:NaN, a skill from 0 to 1",
        "casual:, a skill from 0 to 1",
        "expert:0.5, only the bot casual has a skill"
    })
    void aWrongSkillIsRefused(String name, String message) {
        assertThatThrownBy(() -> Strategy.named(name, 1)).hasMessageContaining(message);
    }
}
