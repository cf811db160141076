package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.steps.Wins;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests which card is discarded, which kind of win is chosen, and which moves advice may offer. */
class DiscardTest {
    private static Position.Builder position(Rules rules, String hand) {
        return Position.of(rules.hand(hand));
    }

    @Test
    void lookingAheadPicksAmongEqualDiscards() {
        Position.Builder hand = position(Rules.GIN, "AD 6D 8S 10H QD JC 6H AS AH QH JD");
        assertThat(Rummy.solve(hand.build()).discard().orElseThrow()).hasToString("QD");
        assertThat(Rummy.solve(hand.lookAhead(true).build()).discard().orElseThrow())
                .hasToString("10H");
        assertThat(Rummy.advise(hand.build()).optimal()).isTrue();
        assertThat(Rummy.advise(hand.build()).now().discard().orElseThrow()).hasToString("10H");
        assertThat(Rummy.advise(hand.lookAhead(false).build()).now().discard().orElseThrow())
                .hasToString("QD");
    }

    @Property(seed = "21", tries = 150)
    void theDiscardIsTheFirstInAdviceOfThoseThatScoreAsWell(@ForAll long seed) {
        Rules rules = List.of(Rules.GIN, Rules.OKEY, Rules.INDIAN).get(Math.floorMod(seed, 3));
        Position position = new Deals(seed).position(rules, 0, 0, 6 + Math.floorMod(seed >> 8, 8));
        Play plain = Rummy.solve(position);
        Play play = Rummy.solve(PositionInternals.lookingAhead(position));
        Referee.check(position, play);
        assertThat(List.of(play.laid(), play.penalty())).containsExactly(plain.laid(), plain.penalty());
        if (plain.discard().isPresent() && !position.problem.options().keepWilds()) {
            assertThat(play.discard())
                    .as(Deals.describe(position))
                    .isEqualTo(Rummy.advise(position).choices().stream()
                            .map(choice -> choice.card().orElseThrow())
                            .filter(card -> {
                                Play rest = Rummy.solve(PositionInternals.without(position, card));
                                return rest.laid() == plain.laid() && rest.penalty() == plain.penalty();
                            })
                            .findFirst());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "k3 k4 k5 r6 k6 o6 r10 b10 k10 r9-13 b3, b3, WILD_DISCARD",
        "r1 r1 r2 r2 r3 r3 k4 k4 k5 k5 k6 k6 k7 k7 o9, o9, PAIRS",
        "r1 r1 r2 r2 r3 r3 k4 k4 k5 k5 k6 k6 k7 k7 b3, b3, PAIRS_AND_WILD_DISCARD",
        "k3 k4 k5 r6 k6 o6 r10 b10 k10 r9-12 b3 o1, o1, OUT"
    })
    void okeyTakesTheWinThatIsWorthMost(String hand, String discard, Play.Win win) {
        Position position = position(Rules.OKEY, hand).indicator("b2").build();
        for (Play play : List.of(Rummy.solve(position), Rummy.solve(PositionInternals.lookingAhead(position)))) {
            Referee.check(position, play);
            assertThat(play.win()).hasValue(win);
            assertThat(play.optimal()).isTrue();
            assertThat(play.discard().orElseThrow()).hasToString(discard);
        }
        Advice.Option first = Rummy.advise(position).choices().get(0);
        assertThat(first.card().orElseThrow()).hasToString(discard);
        assertThat(first.win()).hasValue(win);
    }

    @Property(seed = "22", tries = 1500)
    void noDiscardWinsMoreThanTheOneNamed(@ForAll long seed) {
        Rules small = Rules.OKEY.toBuilder().suits(3).ranks(4).handSize(6).build();
        Position position = new Deals(seed).position(small, 0, 0, 3);
        int most = 0;
        for (Card card :
                position.problem.discards() && position.problem.options().opened()
                        ? position.hand()
                        : List.<Card>of()) {
            Position rest = PositionInternals.without(position, card);
            if (new SlowRummy(rest).best().laid() == 6) {
                long unpaired = rest.hand().stream()
                        .filter(one -> !rest.isWild(one))
                        .filter(one -> rest.hand().stream()
                                        .filter(other -> PositionInternals.face(rest, other)
                                                == PositionInternals.face(rest, one))
                                        .count()
                                == 1)
                        .count();
                boolean pairs =
                        unpaired <= rest.hand().stream().filter(rest::isWild).count();
                most = Math.max(most, (pairs ? 2 : 1) * (position.isWild(card) ? 2 : 1));
            }
        }
        if (most > 0) {
            Play play = Rummy.solve(position);
            Referee.check(position, play);
            assertThat(Wins.worth(play.win())).as(Deals.describe(position)).isEqualTo(most);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "gin, A-4S 7H 7D 7C 9C-QC, '', BIG_GIN",
        "gin, A-4S 7H 7D 7C 9C-JC KH, '', GIN",
        "gin, A-4S 7H 7D 7C 9C-JC, 5H 5D 5C, ",
        "gin, A-4S 7H 7D 7C 9C 10C 2H KH, '', ",
        "rummikub, r4, r1-3, OUT",
        "rummikub, '', r1-3, ",
        "skale, 1-4K, '', "
    })
    void aWinIsNamed(String name, String hand, String table, Play.Win win) {
        Rules rules = Rules.named(name);
        assertThat(Rummy.solve(rules.hand(hand), rules.table(table)).win()).isEqualTo(Optional.ofNullable(win));
    }

    @ParameterizedTest
    @CsvSource({
        "gin, A-9S KH, '', true",
        "gin, A-8S AH KH, '', false",
        "gin, A-9S KH, 5H 5D 5C, false",
        "rummikub, r1-3, '', false"
    })
    void aKnockNeedsTenOrLessAndNoKnockBeforeIt(String name, String hand, String table, boolean knock) {
        Rules rules = Rules.named(name);
        assertThat(Rummy.solve(rules.hand(hand), rules.table(table)).canKnock()).isEqualTo(knock);
    }

    @Test
    void ginsUpcardIsNeverThrownStraightBack() {
        Position position = position(Rules.GIN, "AS 2S 3S 7H 7D 7C 2C 3C 4H 5H").build();
        Advice.Option take = Rummy.advise(position, "KD", Effort.FULL).choices().get(1);
        assertThat(take.card().orElseThrow()).hasToString("5H");
        assertThat(take.expected()).isEqualTo(2 + 3 + 4 + 10);
    }

    @Test
    void theDiscardAfterTakingTheUpcardLooksAheadToo() {
        Position position =
                position(Rules.GIN, "AS 2S 3S 7H 7D 9C 10C 4H 5H QD").build();
        assertThat(Rummy.advise(position, "7C", Effort.FULL)
                        .choices()
                        .get(0)
                        .card()
                        .orElseThrow())
                .hasToString("QD");
    }

    @ParameterizedTest
    @CsvSource({"7D, 1", "J, 1", "8D, 2"})
    void aDiscardedWildCardIsNotOfferedInIndianRummy(String upcard, int choices) {
        Position position = position(Rules.INDIAN, "4H 5H 6H 9S 10S 7C KD KC KS 2D 3D QH 8C")
                .wild("7")
                .build();
        assertThat(Rummy.advise(position, upcard, Effort.FULL).choices())
                .hasSize(choices)
                .anyMatch(choice -> choice.action() == Advice.Kind.DRAW);
    }

    @Test
    void anUpcardThatDoublesTheWinIsTakenAndThrown() {
        Position position = position(Rules.OKEY, "k3 k4 k5 r6 k6 o6 r10 b10 k10 r9-13")
                .indicator("b2")
                .build();
        Advice.Option first =
                Rummy.advise(position, "b3", Effort.FULL).choices().get(0);
        assertThat(first.action()).isEqualTo(Advice.Kind.TAKE);
        assertThat(first.win()).hasValue(Play.Win.WILD_DISCARD);
    }
}
