package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests {@link Rummy#checkHand}, which says whether a hand wins with its cards grouped as given. */
class HandCheckTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            indian;   3-5C | 8H 9H J | QS QD QH | 2S 2D 2H 2C;       ''
            indian;   8C 9C 7C | 8H 9H J | QS QD QH | 2S 2D 2H 2C;   ''
            indian;   QC KC AC | 8H J 7D | QS QD QH | 2S 2D 2H 2C;   ''
            indian;   8C 9C 7C=10C | 8H 9H J | QS QD QH | 2S 2D 2H 2C; needs 1 pure run
            indian;   3C 4C 7C | 8H 9H J | QS QD QH | 2S 2D 2H 2C;   needs 1 pure run
            indian;   3C 3D 3H | 8H 8S 8D | QS QD QH | 2S 2D 2H 2C;  needs 1 pure run
            indian;   3-5C | 8H 8S 8D | QS QD QH | 2S 2D 2H 2C;      needs 2 runs, and has 1
            indian;   3-5C | 8-10H;                                  a winning hand has 13
            indian;   3-6C | 8-10H | QS QD QH | 2S 2D 2H 2C;         leave out the discard
            indian;   3-5C | 8H 9H KH | QS QD QH | 2S 2D 2H 2C;      meld 2 (8H 9H KH)
            gin;      A-4S | 7H 7D 7C | 9-JC;                        ''
            gin;      A-5S | 7H 7D 7C | 9-JC;                        ''
            gin-eaai; A-5S | 7H 7D 7C | 9-JC;                        leave out the discard
            okey;     r1 r1|r2 r2|b3 b3|b9 o6|o4 o4|k1 k1|k12 k12;   ''
            okey;     r1-5 | o3-5 | o5 k5 b5 | k9-11;                one o5 too many
            rummikub; r1-3 | k7 b7 J;                                ''
            rummikub; '';                                            it has 0 tiles
            skale;    2H 3H 4H J | 5H 6H 7H 8H;                      ''
            skale;    1H 2H 3H J | 4H 5H 6H 7H;                      a card that the hand lacks
            skale;    1H 2H 3H J | J=4H 5H 6H 7H;                    no two for the same one
            """)
    void aHandWinsOnlyWithAllThatTheRulesRequire(String name, String groups, String fault) {
        List<Fault> faults = Rummy.checkHand(
                Rules.named(name), groups, name.equals("okey") ? "o5" : "", name.equals("indian") ? "7" : "");
        assertThat(faults)
                .hasSize(fault.isEmpty() ? 0 : 1)
                .allMatch(found -> found.toString().contains(fault));
    }

    static Stream<Rules> smallRules() {
        Rules.Builder small = Rules.INDIAN.toBuilder().suits(3).ranks(5).handSize(6);
        Rules indian = small.build();
        return Stream.of(
                indian,
                indian.toBuilder().pureRuns(2).furtherRun(false).build(),
                indian.toBuilder().pureRuns(0).pairs(true).build(),
                indian.toBuilder().wilds(Rules.Wilds.INDICATOR).pairs(true).build(),
                indian.toBuilder()
                        .wilds(Rules.Wilds.JOKERS)
                        .standIns(Rules.StandIns.MISSING)
                        .jokers(6)
                        .pureRuns(0)
                        .build());
    }

    @ParameterizedTest
    @MethodSource("smallRules")
    void someGroupingWinsJustIfTheSolverMeldsEveryCard(Rules rules) {
        SeededRandom random = new SeededRandom(1);
        String indicator = rules.deckRules().wilds() == Rules.Wilds.INDICATOR ? "2S" : "";
        String wild = rules.deckRules().wilds() == Rules.Wilds.RANK ? "3" : "";
        int wins = 0;
        for (int number = 0; number < 1200; number++) {
            List<Card> deck = new ArrayList<>(rules.deck());
            rules.hand(indicator).cards().forEach(deck::remove);
            random.shuffle(deck);
            List<Card> hand = deck.subList(0, 6);
            Position position = Position.of(Hand.of(rules, hand))
                    .indicator(indicator)
                    .wild(wild)
                    .build();
            boolean grouped = groupings(hand).stream()
                    .anyMatch(groups ->
                            Rummy.checkHand(rules, groups, indicator, wild).isEmpty());
            assertThat(grouped)
                    .as("%s", hand)
                    .isEqualTo(Rummy.solve(position).left().isEmpty());
            wins += grouped ? 1 : 0;
        }
        assertThat(wins).isPositive();
    }

    /** Every way to split the cards into groups of two or more. */
    private static List<String> groupings(List<Card> cards) {
        List<String> all = new ArrayList<>();
        for (int mask = 3; mask < 1 << cards.size(); mask += 2) {
            List<Card> group = new ArrayList<>();
            List<Card> rest = new ArrayList<>();
            for (int i = 0; i < cards.size(); i++) {
                ((mask >> i & 1) != 0 ? group : rest).add(cards.get(i));
            }
            if (rest.isEmpty()) {
                all.add(Words.spaced(group));
            }
            groupings(rest).forEach(others -> all.add(Words.spaced(group) + " | " + others));
        }
        return all;
    }
}
