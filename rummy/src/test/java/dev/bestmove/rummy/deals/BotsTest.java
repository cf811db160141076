package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Notation;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.Table;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
    /** The views of some deals between two of one bot. */
    private static List<View> views(Rules rules, String bot, int deals) {
        List<View> views = new ArrayList<>();
        for (int seed = 0; seed < deals; seed++) {
            for (Deal deal = Deal.of(rules, 2, seed);
                    !deal.isOver();
                    deal = deal.after(Strategy.named(bot, seed).choose(deal.view()))) {
                views.add(deal.view());
            }
        }
        return views;
    }

    private static List<Card> changed(List<Card> hand, Card in, Card out) {
        List<Card> cards = new ArrayList<>(hand);
        if (in != null) {
            cards.add(in);
        }
        cards.remove(out);
        return cards;
    }

    /** The position of a hand in which pairs do not win. The baseline bots play only for melds. */
    private static Position.Builder position(View view, List<Card> hand) {
        Position.Builder position =
                Position.of(Hand.of(view.rules().toBuilder().pairs(false).build(), hand));
        view.cut().ifPresent(cut -> {
            if (view.rules().meldRules().pairs()) {
                position.indicator(cut);
            } else {
                position.wild(Math.max(1, cut.rank()));
            }
        });
        return position;
    }

    private static int penalty(View view, List<Card> hand) {
        return Rummy.solve(position(view, hand).build()).penalty();
    }

    private static Card top(View view) {
        return view.pile().get(view.pile().size() - 1);
    }

    private static boolean mayTake(View view) {
        return view.legal().get(0).kind() == Action.Kind.TAKE;
    }

    private static boolean inAnyMeld(Card card, List<Card> hand) {
        return hand.stream()
                .anyMatch(one -> hand.stream()
                        .anyMatch(other -> !one.equals(other)
                                && Rummy.check(Rules.GIN.table(card + " " + one + " " + other))
                                        .isEmpty()));
    }

    private static List<Card> least(List<Card> cards, ToIntFunction<Card> figure) {
        int least = cards.stream().mapToInt(figure).min().orElseThrow();
        return cards.stream().filter(card -> figure.applyAsInt(card) == least).toList();
    }

    /** Over many seeds, every one of the equal cards and no other. */
    private static void checkThrows(View view, String bot, List<Card> equal) {
        assertThat(IntStream.range(0, equal.size() == 1 ? 2 : 25 * equal.size())
                        .mapToObj(seed ->
                                Strategy.named(bot, seed).choose(view).card().orElseThrow())
                        .collect(Collectors.toSet()))
                .as("%s after %s", view.hand(), view.log())
                .isEqualTo(Set.copyOf(equal));
    }

    @Test
    void simpleInGinIsTheChallengesBaseline() {
        Set<List<Object>> pairs = new HashSet<>();
        for (int seed = 0; seed < 150; seed++, pairs.clear()) {
            for (Deal deal = Deal.of(Rules.GIN_EAAI, 2, seed); !deal.isOver(); ) {
                View view = deal.view();
                Action action = Strategy.named("simple", seed).choose(view);
                if (view.phase() == Deal.Phase.DISCARD) {
                    Card got = view.taken()
                            .orElseGet(() -> view.drawn().get(view.drawn().size() - 1));
                    List<Card> free = changed(view.hand(), null, view.taken().orElse(null));
                    free.removeIf(card -> pairs.contains(List.of(view.seat(), got, card)));
                    checkThrows(view, "simple", least(free, card -> penalty(view, changed(view.hand(), null, card))));
                    Card thrown = action.card().orElseThrow();
                    pairs.add(List.of(view.seat(), got, thrown));
                    assertThat(action.kind() == Action.Kind.KNOCK)
                            .isEqualTo(penalty(view, changed(view.hand(), null, thrown)) <= 10);
                } else {
                    assertThat(action.kind() == Action.Kind.TAKE)
                            .isEqualTo(mayTake(view) && inAnyMeld(top(view), view.hand()));
                }
                deal = deal.after(action);
            }
        }
    }

    @Test
    void simpleInGinDoesNotRepeatAPairOfDrawAndDiscard() {
        String circle = "0 take, 0 discard KD, 1 take, 1 discard 2H, 0 take, 0 discard 7C, 1 take, 1 discard KD,"
                + " 0 take, 0 discard 2H, 1 take, 1 discard 7C, 0 take";
        View.Builder builder =
                View.builder(Rules.GIN_EAAI, 0, "A-3S 7H 7D 7C 9-10C JC 9H KD").upcard("7C");
        Strategy simple = Strategy.named("simple", 1);
        assertThat(simple.choose(builder.log(List.of("0 take")).build())).hasToString("knock KD");
        assertThat(simple.choose(builder.log(List.of(circle.split(", ", -1))).build()))
                .hasToString("knock 9H");
    }

    private static int looseness(View view, List<Card> hand, Card card) {
        int links = 0;
        for (Card held : changed(hand, null, card)) {
            int gap = held.suit() == card.suit() ? Math.abs(held.rank() - card.rank()) : 0;
            links += held.rank() == card.rank() || gap == 1 ? 2 : gap == 2 ? 1 : 0;
        }
        int deadwood = penalty(view, changed(hand, null, card));
        return deadwood == 0 ? -1 : 2 * deadwood + links;
    }

    @Test
    void patientInGinWaitsForGinAfterThreeDiscards() {
        for (View view : views(Rules.GIN_EAAI, "patient", 60)) {
            Action action = Strategy.named("patient", 1).choose(view);
            if (view.phase() == Deal.Phase.DISCARD) {
                List<Card> free = changed(view.hand(), null, view.taken().orElse(null));
                checkThrows(view, "patient", least(free, card -> looseness(view, view.hand(), card)));
                int deadwood =
                        penalty(view, changed(view.hand(), null, action.card().orElseThrow()));
                long discards = view.log().stream()
                        .filter(entry -> entry.startsWith((1 - view.seat()) + " discard"))
                        .count();
                assertThat(action.kind() == Action.Kind.KNOCK)
                        .isEqualTo(deadwood == 0 || deadwood <= 10 && discards <= 3);
            } else if (mayTake(view)) {
                List<Card> taken = changed(view.hand(), top(view), null);
                assertThat(least(view.hand(), card -> looseness(view, taken, card)).stream()
                                .map(card -> inAnyMeld(top(view), view.hand())
                                        && penalty(view, changed(taken, null, card)) < penalty(view, view.hand())))
                        .contains(action.kind() == Action.Kind.TAKE);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple", "patient"})
    void theYardsticksInRummikubLayWhatTheSolverDoes(String bot) {
        for (View view : views(Rules.RUMMIKUB, bot, 15)) {
            Play best = Rummy.solve(Position.of(Hand.of(Rules.RUMMIKUB, view.hand()))
                    .table(Table.of(Rules.RUMMIKUB, view.table()))
                    .opened(view.opened().contains(view.seat()))
                    .keepJokers(bot.equals("patient"))
                    .build());
            String action = Strategy.named(bot, 1).choose(view).toString();
            int onTable =
                    view.table().stream().mapToInt(meld -> meld.places().size()).sum();
            assertThat(action.startsWith("play") ? action.split("[ |]+").length - 1 - onTable : 0)
                    .isEqualTo(best.laid());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"okey", "indian"})
    void simpleGoesByThePenaltyAndPatientByAdvice(String name) {
        for (View view : views(Rules.named(name), "simple", 6)) {
            Action patient = Strategy.named("patient", 1).choose(view);
            Action simple = Strategy.named("simple", 1).choose(view);
            List<Card> seen = new ArrayList<>(view.pile());
            seen.addAll(view.known().get(1 - view.seat()));
            view.cut().filter(cut -> name.equals("indian")).ifPresent(seen::add);
            if (view.legal().get(0).kind() == Action.Kind.DECLARE) {
                assertThat(List.of(simple.kind(), patient.kind())).containsOnly(Action.Kind.DECLARE);
            } else if (view.phase() == Deal.Phase.DISCARD) {
                checkThrows(
                        view, "simple", least(view.hand(), card -> penalty(view, changed(view.hand(), null, card))));
                List<Advice.Option> choices = Rummy.advise(
                                position(view, view.hand()).seen(seen).build())
                        .choices();
                assertThat(choices.stream()
                                .filter(choice -> choice.expected()
                                                == choices.get(0).expected()
                                        && choice.penalty() == choices.get(0).penalty())
                                .map(Advice.Option::card))
                        .contains(patient.card());
            } else if (mayTake(view)) {
                assertThat(simple.kind() == Action.Kind.TAKE)
                        .isEqualTo(penalty(view, changed(view.hand(), top(view), null)) < penalty(view, view.hand()));
                seen.remove(top(view));
                Advice advice =
                        Rummy.advise(position(view, view.hand()).seen(seen).build(), top(view), Effort.FULL);
                assertThat(patient.kind() == Action.Kind.TAKE)
                        .isEqualTo(advice.choices().size() == 1
                                || advice.choices().get(0).action() == Advice.Kind.TAKE);
            }
        }
    }

    /** Swaps cards that the seat to act has not seen, in every way under which the same actions stay legal. */
    @ParameterizedTest
    @ValueSource(strings = {"gin", "oklahoma", "rummikub", "okey", "indian"})
    void changingTheHiddenCardsChangesNoChoice(String name) {
        Rules rules = Rules.named(name);
        SeededRandom random = new SeededRandom(4);
        int compared = 0;
        while (compared < 8) {
            List<Card> deck = RandomDealsTest.shuffled(rules, 2, random);
            Deal deal = Deal.builder(rules, 2).deck(Words.spaced(deck)).build();
            for (int left = random.between(2, 20); left > 0 && !deal.isOver(); left--) {
                deal = deal.after(Strategy.named("simple", 1).choose(deal.view()));
            }
            Deal other = withOtherHiddenCards(deal, deck, random);
            if (deal.isOver()
                    || other.view(1 - deal.turn())
                            .hand()
                            .equals(deal.view(1 - deal.turn()).hand())) {
                continue;
            }
            for (String bot : List.of("random", "casual", "simple", "patient", "expert")) {
                assertThat(Strategy.named(bot, 5).choose(other.view()))
                        .isEqualTo(Strategy.named(bot, 5).choose(deal.view()));
            }
            assertThat(Decision.of(other.view(), "expert", 3, 5, Effort.FULL))
                    .isEqualTo(Decision.of(deal.view(), "expert", 3, 5, Effort.FULL.onThreads(1)));
            compared++;
        }
    }

    private static Deal withOtherHiddenCards(Deal deal, List<Card> deck, SeededRandom random) {
        Deal other = deal;
        for (int swap = 0; swap < 150; swap++) {
            int one = random.below(deck.size());
            int two = random.below(deck.size());
            Collections.swap(deck, one, two);
            try {
                Deal tried = Deal.builder(deal.view().rules(), 2)
                        .deck(Words.spaced(deck))
                        .build()
                        .after(deal.actions().stream().map(Action::toString).toList());
                if (ViewTest.seen(tried.view()).equals(ViewTest.seen(deal.view()))
                        && tried.view().drawn().equals(deal.view().drawn())
                        && tried.view().upcard().equals(deal.view().upcard())) {
                    other = tried;
                    continue;
                }
            } catch (InputException illegalNow) {
                // That card has been seen.
            }
            Collections.swap(deck, one, two);
        }
        return other;
    }

    private static boolean expertIsPatient(Rules rules) {
        return views(rules, "simple", 3).stream()
                .limit(60)
                .allMatch(view -> Strategy.named("expert", 1)
                        .choose(view)
                        .equals(Strategy.named("patient", 1).choose(view)));
    }

    static Stream<Rules.Builder> untrainedRules() {
        return Stream.of(
                Rules.GIN.toBuilder().costs(List.of(15, 2, 3, 4, 5, 6, 7, 8, 9, 10)),
                Rules.GIN.toBuilder().costs(List.of(1, 2, 10)),
                Rules.GIN.toBuilder().cap(40),
                Rules.GIN.toBuilder().jokers(1),
                Rules.OKEY.toBuilder().copies(3),
                Rules.OKEY.toBuilder().jokers(0),
                Rules.OKEY.toBuilder().costs(List.of(9, 1)),
                Rules.OKEY.toBuilder().wildCost(20),
                Rules.OKEY.toBuilder().cap(5),
                Rules.INDIAN.toBuilder().copies(3),
                Rules.INDIAN.toBuilder().jokers(4),
                Rules.INDIAN.toBuilder().wilds(Rules.Wilds.JOKERS),
                Rules.INDIAN.toBuilder().wildCost(25),
                Rules.INDIAN.toBuilder().costs(List.of(10)));
    }

    @ParameterizedTest
    @MethodSource("untrainedRules")
    void underAnotherDeckOrOtherCostsTheExpertPlaysAsPatient(Rules.Builder rules) {
        assertThat(expertIsPatient(rules.build())).isTrue();
    }

    static Stream<Rules.Builder> trainedRules() {
        return Stream.of(
                Rules.GIN.toBuilder()
                        .costs(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10))
                        .wildCost(50),
                Rules.GIN.toBuilder().ginBonus(20).matchTo(250),
                Rules.OKEY.toBuilder().notation(Notation.CARDS),
                Rules.INDIAN.toBuilder().firstDrop(0).laterDrop(0));
    }

    @ParameterizedTest
    @MethodSource("trainedRules")
    void underOtherScoresOrSpellingsTheExpertKeepsItsNetwork(Rules.Builder rules) {
        assertThat(expertIsPatient(rules.build())).isFalse();
    }

    /** Far below what bench measures, but a network that no longer fits its figures would not reach it. */
    @ParameterizedTest
    @CsvSource({
        "gin-eaai, patient, 200, 0.65",
        "rummikub, patient, 60, 0.85",
        "okey, simple, 300, 0.62",
        "indian, simple, 300, 0.5"
    })
    void theExpertWins(String name, String opponent, int games, double rate) {
        assertThat(Arena.of(Rules.named(name))
                        .add("expert")
                        .add(opponent)
                        .run(games, 1, Effort.FULL)
                        .standings()
                        .get(0)
                        .winRate())
                .isGreaterThan(rate);
    }
}
