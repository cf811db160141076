package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the sentences of {@link Deal#sums()} by doing their arithmetic, and comparing the result with the scores. */
class SumsTest {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern EQUATION = Pattern.compile("(\\d+(?: [+-] \\d+)+)[a-z ]* = (\\d+)");

    private static Deal played(Rules rules, int players, long seed) {
        List<Strategy> bots = List.of(Strategy.named("simple", seed), Strategy.named("patient", seed));
        Deal deal = Deal.of(rules, players, seed);
        while (!deal.isOver()) {
            deal = deal.after(bots.get(deal.turn() % 2).choose(deal.view()));
        }
        return deal;
    }

    private static List<Integer> numbersIn(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
    }

    private static int lastNumberIn(String text) {
        List<Integer> numbers = numbersIn(text);
        return numbers.isEmpty() ? 0 : numbers.get(numbers.size() - 1);
    }

    private static int valueOf(String terms) {
        int sum = 0;
        for (String term : terms.replace("+ ", "").replace("- ", "-").split(" ", -1)) {
            sum += Integer.parseInt(term);
        }
        return sum;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gin      | 2 | Laying off on the knocker's melds leaves; for the undercut; for gin
            oklahoma | 2 | which doubles that to
            rummikub | 3 | The tiles left add up to; The winner gets what the others pay
            okey     | 2 | Losing costs 2.; The winner pays nothing.
            indian   | 3 | The cards that are not melded add up to; The winner gets what the others pay
            pool101  | 2 | The winner pays nothing.
            """)
    void everySumEndsInItsScore(String preset, int players, String phrases) {
        Rules rules = Rules.named(preset);
        List<String> seen = new ArrayList<>();
        for (long seed = 1; seed <= 150; seed++) {
            Deal deal = played(rules, players, seed);
            List<String> sums = deal.sums();
            assertThat(sums).hasSize(deal.winner().isPresent() ? players : 0);
            seen.addAll(sums);
            for (int seat = 0; seat < sums.size(); seat++) {
                String sum = sums.get(seat);
                Matcher equation = EQUATION.matcher(sum);
                if (equation.find()) {
                    assertThat(valueOf(equation.group(1))).as(sum).isEqualTo(Integer.parseInt(equation.group(2)));
                }
                // In gin the loser scores nothing, and the winner's sum begins with the loser's last number.
                int winner = deal.winner().orElseThrow();
                int expected = rules.knockRules().knocks() && seat != winner
                        ? numbersIn(sums.get(winner).replaceAll(".*The score is", ""))
                                .get(0)
                        : Math.abs(deal.scores().get(seat));
                assertThat(lastNumberIn(sum)).as(sum).isEqualTo(expected);
            }
        }
        assertThat(String.join("\n", seen)).contains(phrases.split("; ", -1));
    }

    @ParameterizedTest
    @CsvSource({"drop, Dropping out costs 20.", "'draw,misdeclare 5S', A wrong declaration costs 80."})
    void leavingADealIsExplained(String actions, String sum) {
        Deal deal = Deal.of(Rules.INDIAN, 2, 1).after(List.of(actions.split(",", -1)));
        assertThat(deal.sums())
                .containsExactly(sum, "The winner gets what the loser pays, which is " + lastNumberIn(sum) + ".");
    }
}
