package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Oklahoma gin, in which the first upcard sets the knock limit and may double the score. */
class OklahomaTest {
    /** Three melds and the five of clubs. */
    private static final String KNOCKER = "2H 3H 4H 8S 8D 8C JD QD KD 5C";

    /** Deadwood of 73, with nothing to lay off. */
    private static final String DEFENDER = "KS QH JS 10C 9H 7S 7D 6C 2D 2S";

    /** Seat 0 has drawn the queen of clubs, and can knock with deadwood of 5. */
    private static Deal afterDraw(Rules rules, String upcard) {
        return Deal.builder(rules, 2)
                .deck(String.join(" ", KNOCKER, DEFENDER, upcard, "QC"))
                .build()
                .after(List.of("pass", "pass", "draw"));
    }

    @ParameterizedTest
    @CsvSource({"5D, 5, 68", "9C, 9, 68", "KH, 10, 68", "5S, 5, 136", "QS, 10, 136"})
    void aKnockWithinTheLimitScoresAndASpadeDoublesIt(String upcard, int limit, int score) {
        Deal deal = afterDraw(Rules.OKLAHOMA, upcard);
        assertThat(deal.view().knockLimit()).hasValue(limit);
        assertThat(Rummy.solve(deal.view().position()).canKnock()).isTrue();
        assertThat(deal.after("knock QC").scores()).containsExactly(score, 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4D | the first upcard was 4D, so a knock needs 4 or less",
                "AC | the first upcard was AC, so only gin ends this deal"
            })
    void aKnockOverTheLimitIsRefusedWithItsCause(String upcard, String cause) {
        Deal deal = afterDraw(Rules.OKLAHOMA, upcard);
        assertThat(deal.legal()).noneMatch(action -> action.kind() == Action.Kind.KNOCK);
        assertThat(Rummy.solve(deal.view().position()).canKnock()).isFalse();
        assertThatThrownBy(() -> deal.after("knock QC")).hasMessage("that leaves deadwood of 5; " + cause);
    }

    @Test
    void eachHouseRuleHasItsOwnEffect() {
        Rules.Builder rules = Rules.OKLAHOMA.toBuilder();
        assertThat(afterDraw(rules.aceOnlyGin(false).build(), "AC").view().knockLimit())
                .hasValue(1);
        assertThat(afterDraw(rules.knock(7).build(), "KH").view().knockLimit()).hasValue(7);
        assertThat(afterDraw(rules.spadesDouble(false).build(), "5S")
                        .after("knock QC")
                        .scores())
                .containsExactly(68, 0);
        Rules onlyDoubling = Rules.GIN.toBuilder().spadesDouble(true).build();
        assertThat(afterDraw(onlyDoubling, "AS").after("knock QC").scores()).containsExactly(136, 0);
    }

    @Test
    void aJokerAsTheUpcardIsWorthItsCostAndIsNoSpade() {
        View view = afterDraw(Rules.OKLAHOMA.toBuilder().jokers(2).wildCost(6).build(), "J")
                .view();
        assertThat(view.knockLimit()).hasValue(6);
        assertThat(view.multiplier()).isEqualTo(1);
    }

    @Test
    void withoutTheFirstUpcardAKnockIsAllowedOnlyIfAnyCardWouldAllowIt() {
        Position.Builder position = Position.builder(Rules.OKLAHOMA.hand(KNOCKER));
        assertThat(Rummy.solve(position.build()).canKnock()).isFalse();
        assertThat(Rummy.solve(position.firstUpcard("5D").build()).canKnock()).isTrue();
        assertThat(Rummy.solve(position.firstUpcard("4D").build()).canKnock()).isFalse();
        Hand one = Rules.OKLAHOMA.toBuilder().aceOnlyGin(false).build().hand(KNOCKER.replace("5C", "AC"));
        assertThat(Rummy.solve(Position.builder(one).build()).canKnock()).isTrue();
        Hand gin = Rules.OKLAHOMA.hand(KNOCKER.replace("5C", "5H"));
        assertThat(Rummy.solve(Position.builder(gin).build()).canKnock()).isTrue();
        assertThatThrownBy(() -> Position.builder(Rules.GIN.hand(KNOCKER)).firstUpcard("5D"))
                .hasMessageContaining("sets no knock limit");
    }

    @ParameterizedTest
    @CsvSource({"9C, '', '', 41", "5C, '', '', 42", "9C, 9C, '', 41", "9C, '', 9C, 41", "9C, '', 9S, 40"})
    void theFirstUpcardCannotBeDrawnAndIsCountedOnce(String first, String seen, String upcard, int unseen) {
        Position position = Position.builder(Rules.OKLAHOMA.hand(KNOCKER))
                .firstUpcard(first)
                .seen(seen)
                .build();
        assertThat(Rummy.advise(position, upcard, Effort.FULL).unseen()).isEqualTo(unseen);
        assertThat(position.toBuilder().build()).isEqualTo(position);
    }

    @Test
    void aViewOfARealTableNeedsTheUpcardAndItsPlace() {
        String hand = KNOCKER + " QC";
        assertThatThrownBy(() ->
                        View.builder(Rules.OKLAHOMA, 0, hand).pile("9S KH").build())
                .hasMessageContaining("upcard is missing");
        assertThatThrownBy(() -> View.builder(Rules.OKLAHOMA, 0, hand)
                        .pile("9S KH")
                        .upcard("4D")
                        .build())
                .hasMessageContaining("4D is neither in the pile nor in your hand");
        View.Builder taken = View.builder(Rules.OKLAHOMA, 0, hand).pile("9S KH");
        assertThat(taken.upcard("5C").build().knockLimit()).hasValue(5);
        assertThat(taken.upcard("4D").known(List.of("", "4D")).build().knockLimit())
                .hasValue(4);
    }

    @Test
    void anEstimateCountsTheDoubling() {
        Rules singleDeal = Rules.OKLAHOMA.toBuilder().matchTo(0).build();
        assertThat(knockValue(afterDraw(singleDeal, "QS")) / knockValue(afterDraw(singleDeal, "KH")))
                .isBetween(1.8, 2.2);
    }

    private static double knockValue(Deal deal) {
        return Decision.of(deal.view(), "expert", 200, 1, Effort.FULL).choices().stream()
                .filter(choice -> choice.action().toString().equals("knock QC"))
                .findFirst()
                .orElseThrow()
                .value();
    }
}
