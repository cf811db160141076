package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the alternative plays with a brute-force search over every subset of the hand. */
class AlternativesTest {
    private static List<String> sorted(List<Card> cards) {
        return cards.stream().map(Card::toString).sorted().toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            rummikub; r1 r2 b7 k7 r8 r8 J o4;        r3-7 | k10 r10 o10; true;  false
            rummikub; r1 r2 b7 k7 r8 r8 J o4;        r3-7 | k10 r10 o10; true;  true
            rummikub; r9 r10 r11 b9 k9 J b1 b2 o13;  r3-7;               false; false
            rummikub; b10 b10 J J k4 k5 r6;          r3-5 | k10 r10 o10; true;  false
            """)
    void theyAreTheBestOtherChoicesInOrder(String name, String hand, String table, boolean opened, boolean keep) {
        Rules rules = Rules.named(name);
        Function<List<Card>, Position.Builder> turn = cards ->
                Position.of(Hand.of(rules, cards)).table(rules.table(table)).opened(opened);
        List<Card> cards = rules.hand(hand).cards();
        Set<List<String>> layable = new HashSet<>();
        for (int mask = 1; mask < 1 << cards.size(); mask++) {
            int part = mask;
            List<Card> some = IntStream.range(0, cards.size())
                    .filter(i -> (part >> i & 1) != 0)
                    .mapToObj(cards::get)
                    .toList();
            if (Rummy.solve(turn.apply(some).build()).left().isEmpty()
                    && !(keep && some.stream().anyMatch(Card::isJoker))) {
                layable.add(sorted(some));
            }
        }
        Position position = turn.apply(cards).keepJokers(keep).build();
        Play best = Rummy.solve(position);
        layable.remove(sorted(best.played()));
        List<Play> all = Rummy.alternatives(position, best, 100, Effort.FULL);
        assertThat(layable).isNotEmpty().hasSizeLessThan(100);
        assertThat(all.stream().map(play -> sorted(play.played()))).containsExactlyInAnyOrderElementsOf(layable);
        assertThat(all)
                .isSortedAccordingTo(
                        Comparator.comparingInt((Play play) -> -play.laid()).thenComparingInt(Play::penalty));
    }

    @Test
    void underAnyRulesTheyAreLegalDifferentAndNoBetterThanTheBest() {
        int found = 0;
        for (int seed = 0; seed < 600; seed++) {
            Deals deals = new Deals(seed);
            Position position = deals.position(deals.rules(), 8, 9, 5);
            Play best = Rummy.solve(position);
            List<Play> others = Rummy.alternatives(position, best, 4, Effort.FULL);
            others.forEach(play -> Referee.check(position, play));
            assertThat(Stream.concat(Stream.of(best), others.stream()).map(play -> sorted(play.played())))
                    .doesNotHaveDuplicates();
            assertThat(others).allMatch(play -> play.laid() <= best.laid() || play.penalty() >= best.penalty());
            found += others.size();
        }
        assertThat(found).isGreaterThan(300);
    }
}
