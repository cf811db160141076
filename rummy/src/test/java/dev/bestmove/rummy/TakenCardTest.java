package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code solve} and {@code advise} name only actions that the referee accepts, above all after a take in gin. */
class TakenCardTest {
    private static final String HAND = "A-3S 7H 7D 7C 9-JC 2H KD";

    @Test
    void theCardJustTakenIsNotTheDiscard() {
        Position.Builder hand = Position.of(Rules.GIN.hand(HAND));
        assertThat(Rummy.solve(hand.build()).discard().orElseThrow()).hasToString("KD");
        Position position = hand.taken("KD").build();
        Play play = Rummy.solve(position);
        assertThat(play.discard().orElseThrow()).hasToString("2H");
        assertThat(play.penalty()).isEqualTo(10);
        assertThat(position.toBuilder().build())
                .isEqualTo(position)
                .isNotEqualTo(hand.taken("").build());
    }

    /** Players take most cards here, so that the card taken is often the one that they would like to discard. */
    @ParameterizedTest
    @CsvSource({"1, 0, 10", "2, 2, 4"})
    void theRefereeAcceptsEveryActionThatIsNamed(int copies, int jokers, int handSize) {
        Rules rules = Rules.GIN.toBuilder()
                .copies(copies)
                .jokers(jokers)
                .handSize(handSize)
                .build();
        SeededRandom random = new SeededRandom(1);
        int mattered = 0;
        for (int seed = 0; seed < 12; seed++) {
            Deal deal = Deal.of(rules, 2, seed).after(List.of("pass", "pass", "draw"));
            for (int turn = 0; turn < 20 && !deal.isOver(); turn++) {
                List<Card> hand = deal.view().hand();
                List<Card> free = new ArrayList<>(hand);
                deal.view().taken().ifPresent(taken -> free.removeIf(taken::equals));
                deal = deal.after("discard " + free.get(random.below(free.size())));
                Card top = deal.view().pile().get(deal.view().pile().size() - 1);
                Advice before = Rummy.advise(deal.view().position(), top, Effort.FULL);
                deal = deal.after("take");
                View view = deal.view();
                before.choices().forEach(choice -> choice.card().ifPresent(card -> view.action("discard " + card)));
                checkDiscards(view);
                Position unaware = view.position().toBuilder().taken("").build();
                mattered += Rummy.solve(unaware).discard().equals(view.taken()) ? 1 : 0;
            }
        }
        assertThat(mattered).isGreaterThan(20);
    }

    private static void checkDiscards(View view) {
        Position position = view.position();
        List<Card> legal = view.legal().stream()
                .filter(action -> action.kind() == Action.Kind.DISCARD)
                .map(action -> action.card().orElseThrow())
                .toList();
        Advice advice = Rummy.advise(position);
        assertThat(advice.choices().stream().map(choice -> choice.card().orElseThrow()))
                .containsExactlyInAnyOrderElementsOf(legal);
        int least = legal.stream()
                .map(card -> new SlowRummy(PositionInternals.without(position, card))
                        .best()
                        .penalty())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        for (Play play :
                List.of(Rummy.solve(position), Rummy.solve(PositionInternals.lookingAhead(position)), advice.now())) {
            Referee.check(position, play);
            assertThat(play.penalty()).isEqualTo(play.discard().isPresent() ? least : 0);
            view.action((play.canKnock() ? "knock " : "discard ")
                    + play.discard().map(Card::toString).orElse(""));
        }
        for (Play other : Rummy.alternatives(position, advice.now(), 5, Effort.FULL)) {
            assertThat(legal).contains(other.discard().orElseThrow());
        }
    }

    @Test
    void aCopyOfTheUpcardIsNotDiscardedEither() {
        Rules twoDecks = Rules.GIN.toBuilder().copies(2).build();
        Advice advice =
                Rummy.advise(Position.of(twoDecks.hand("A-3S 7H 7D 7C 9-JC KD")).build(), "KD", Effort.FULL);
        assertThat(advice.choices())
                .hasSize(2)
                .noneMatch(choice -> choice.card().toString().contains("KD"));
    }

    @Test
    void okeyLetsTheTileGoStraightBack() {
        Position position = Position.of(Rules.OKEY.hand("k3-5 r6 k6 o6 r10 b10 k10 r9-13 b3"))
                .indicator("b2")
                .taken("b3")
                .build();
        assertThat(Rummy.solve(position).win()).hasValue(Play.Win.WILD_DISCARD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gin      | A-JS  | KD    | the hand lacks KD
            gin      | A-10S | AS    | the hand has 11 cards with it
            rummikub | r1-3  | r1    | no pile to take from
            """)
    void aCardThatCannotHaveBeenTakenIsRefused(String preset, String hand, String taken, String cause) {
        assertThatThrownBy(() ->
                        Position.of(Rules.named(preset).hand(hand)).taken(taken).build())
                .hasMessageContaining(cause);
    }
}
