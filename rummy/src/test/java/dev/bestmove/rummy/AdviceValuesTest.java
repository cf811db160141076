package dev.bestmove.rummy;

import static dev.bestmove.rummy.Deals.typed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Recomputes each figure of the advice for Okey and Indian rummy from its definition. */
class AdviceValuesTest {
    /**
     * Deals a hand that must discard, or a hand with an upcard. Checks every choice against an independent computation
     * of the least penalty.
     */
    private static void check(Rules rules, long seed, ToIntFunction<Position> solver) {
        SeededRandom random = new SeededRandom(seed);
        Deque<Card> deck = new ArrayDeque<>();
        List<Card> shuffled = new ArrayList<>(rules.deck());
        random.shuffle(shuffled);
        Card cut = shuffled.stream().filter(card -> !card.isJoker()).findFirst().orElseThrow();
        shuffled.remove(cut);
        deck.addAll(shuffled);
        boolean okey = rules.deckRules().wilds() == Rules.Wilds.INDICATOR;
        BiFunction<Rules, List<Card>, Position.Builder> deal = (game, cards) -> okey
                ? Position.of(Hand.of(game, cards)).indicator(cut)
                : Position.of(Hand.of(game, cards)).wild(cut.rank());
        Rules uncapped = rules.toBuilder().cap(0).build();
        ToIntFunction<List<Card>> penalty = cards -> {
            Position whole = deal.apply(uncapped, cards).build();
            int melds = solver.applyAsInt(whole);
            return okey ? Math.min(melds, 2 * outsidePairs(whole, cards, cards.size() % 2 == 1)) : melds;
        };

        List<Card> hand = Stream.generate(deck::pop)
                .limit(rules.handRules().handSize() + random.below(2))
                .toList();
        Position position = deal.apply(rules, hand)
                .seen(okey ? List.of(deck.pop()) : List.of(deck.pop(), cut))
                .build();
        Card upcard = hand.size() == rules.handRules().handSize() ? deck.pop() : null;
        Advice advice = upcard == null ? Rummy.advise(position) : Rummy.advise(position, upcard, Effort.FULL);

        assertThat(advice.unseen()).isEqualTo(deck.size());
        assertThat(advice.choices())
                .hasSize(upcard == null ? Set.copyOf(hand).size() : !okey && position.isWild(upcard) ? 1 : 2);
        assertThat(advice.choices())
                .filteredOn(choice -> choice.win().isEmpty())
                .isSortedAccordingTo(Comparator.comparingDouble(Advice.Option::expected));
        for (Advice.Option choice : advice.choices()) {
            List<Card> kept = new ArrayList<>(choice.action() == Advice.Kind.TAKE ? with(hand, upcard) : hand);
            choice.card().ifPresent(kept::remove);
            if (choice.action() == Advice.Kind.TAKE) {
                assertThat(choice.penalty()).isEqualTo(penalty.applyAsInt(hand));
                assertThat((int) choice.expected())
                        .isEqualTo(penalty.applyAsInt(with(hand, upcard)))
                        .isEqualTo(penalty.applyAsInt(kept));
            } else {
                checkDraws(choice, kept, List.copyOf(deck), penalty);
            }
        }
    }

    /** The least cost of the cards in no pair. It tries every way to pair the first card, discard it, or keep it. */
    private static int outsidePairs(Position position, List<Card> cards, boolean discard) {
        if (cards.isEmpty()) {
            return 0;
        }
        Card first = cards.get(0);
        List<Card> rest = cards.subList(1, cards.size());
        int least = PositionInternals.cost(position, first) + outsidePairs(position, rest, discard);
        if (discard) {
            least = Math.min(least, outsidePairs(position, rest, false));
        }
        for (int i = 0; i < rest.size(); i++) {
            Card mate = rest.get(i);
            if (position.isWild(first)
                    || position.isWild(mate)
                    || PositionInternals.face(position, first) == PositionInternals.face(position, mate)) {
                List<Card> others = new ArrayList<>(rest);
                others.remove(i);
                least = Math.min(least, outsidePairs(position, others, discard));
            }
        }
        return least;
    }

    private static void checkDraws(
            Advice.Option choice, List<Card> kept, List<Card> unseen, ToIntFunction<List<Card>> penalty) {
        int before = penalty.applyAsInt(kept);
        Map<Card, Integer> after = unseen.stream()
                .distinct()
                .collect(Collectors.toMap(card -> card, card -> penalty.applyAsInt(with(kept, card))));
        List<Card> helping =
                unseen.stream().filter(card -> after.get(card) < before).toList();
        assertThat(choice.penalty()).isEqualTo(before);
        assertThat(choice.expected())
                .isEqualTo(unseen.stream().mapToInt(after::get).average().orElseThrow());
        assertThat(choice.chance()).isEqualTo((double) helping.size() / unseen.size());
        assertThat(choice.helps())
                .isSortedAccordingTo(Comparator.comparingInt(Advice.Draw::penalty))
                .allMatch(draw -> draw.penalty() == after.get(draw.card())
                        && draw.chance() == (double) draw.copies() / unseen.size());
        assertThat(choice.helps().stream().flatMap(draw -> Collections.nCopies(draw.copies(), draw.card()).stream()))
                .containsExactlyInAnyOrderElementsOf(helping);
    }

    private static List<Card> with(List<Card> hand, Card card) {
        return Stream.concat(hand.stream(), Stream.of(card)).toList();
    }

    @Property(seed = "51", tries = 40)
    void smallGamesMatchTheTwin(@ForAll long seed, @ForAll boolean okey) {
        Rules.Builder small =
                okey ? Rules.OKEY.toBuilder() : Rules.INDIAN.toBuilder().cap(15);
        check(
                small.suits(3).ranks(5).handSize(6).build(),
                seed,
                position -> new SlowRummy(position).best().penalty());
    }

    /** With sets switched off and runs of four, pairs are usually the nearer way to win. */
    @Property(seed = "53", tries = 60)
    void pairsMatchTheTwinWhenTilesDifferInCost(@ForAll long seed) {
        Rules rules = Rules.OKEY.toBuilder()
                .suits(2)
                .ranks(5)
                .handSize(6)
                .smallestSet(0)
                .shortestRun(4)
                .costs(List.of(3, 1, 5, 2))
                .build();
        check(rules, seed, position -> new SlowRummy(position).best().penalty());
    }

    /** The solver takes a short cut for a draw that can join nothing, so this varies the rules that decide that. */
    @Property(seed = "54", tries = 400)
    void variedRulesMatchALoopOverTheScorer(@ForAll long seed, @ForAll boolean okey) {
        SeededRandom random = new SeededRandom(~seed);
        Rules rules = (okey ? Rules.OKEY : Rules.INDIAN)
                .toBuilder()
                        .suits(random.between(3, 5))
                        .ranks(List.of(6, 9, 13, 14).get(random.below(4)))
                        .handSize(okey ? 6 : 7)
                        .smallestSet(random.between(2, 3))
                        .shortestRun(random.between(2, 4))
                        .aceHigh(random.below(3) > 0)
                        .costs(random.below(2) == 0 ? List.of(1) : List.of(3, 1, 5, 2))
                        .build();
        Scorer scorer = new Scorer();
        check(rules, seed, position -> scorer.score(position).penalty());
    }

    @Test
    void okeyKeepsSixPairsAndTakesTheSeventh() {
        String pairs = "b5 b5 b11 b11 k2 k2 k9 k9 o7 o7 o12 o12";
        Position.Builder hand =
                Position.of(Rules.OKEY.hand("r1 r2 r3 " + pairs)).indicator("k5");
        List<Advice.Option> best = Rummy.advise(hand.build()).choices().subList(0, 3);
        assertThat(best.stream().map(choice -> choice.card().orElseThrow().toString()))
                .containsExactlyInAnyOrder("r1", "r2", "r3");
        // Four of the 90 unseen tiles win: the twins of the two singles, and the two wild tiles.
        assertThat(best)
                .allMatch(choice -> choice.byPairs() && choice.penalty() == 4 && choice.expected() == 4 * 86 / 90.0);

        Position before = hand.hand(Rules.OKEY.hand("r1 r2 " + pairs)).build();
        assertThat(Rummy.advise(before, "r2", Effort.FULL).choices().get(0).win())
                .hasValue(Play.Win.PAIRS);
        assertThat(Rummy.advise(before, "r3", Effort.FULL).choices().get(0).action())
                .isEqualTo(Advice.Kind.DRAW);
    }

    @Test
    void aRackThatWinsWaitsForNothing() {
        assertThat(Rummy.advise(Position.of(Rules.RUMMIKUB.hand("r1-3")).build())
                        .choices())
                .isEmpty();
    }

    @Property(seed = "52", tries = 16)
    void thePresetsMatchALoopOverTheScorer(@ForAll long seed, @ForAll boolean okey) {
        Scorer scorer = new Scorer();
        check(
                okey ? Rules.OKEY : Rules.INDIAN,
                seed,
                position -> scorer.score(position).penalty());
    }

    @Test
    void okeySaysHowFarEachDiscardLeavesTheHandFromAllPairs() {
        Advice advice = Rummy.advise(Position.of(Rules.OKEY.hand("r1 r1 r5 r5 k2 k2 k9 k9 o4 o4 b3 b7 b11 o13 r12"))
                .indicator("b2")
                .build());
        Map<String, Integer> away = advice.choices().stream()
                .collect(Collectors.toMap(
                        choice -> choice.card().orElseThrow().toString(),
                        choice -> choice.fromPairs().orElseThrow()));
        assertThat(away).containsEntry("b7", 1).containsEntry("r1", 2).containsEntry("b3", 2);
    }

    @Test
    void aKnockersTableOnlyShowsWhichCardsAreGone() {
        Position.Builder hand = Position.of(Rules.GIN.hand("AS 2S 3S 7H 7D 9C 10C 4H 5H 8S"));
        Advice gone = Rummy.advise(hand.seen("5S 6S 7S").build());
        Advice shown =
                Rummy.advise(hand.seen("").table(Rules.GIN.table("5S 6S 7S")).build());
        assertThat(shown.unseen()).isEqualTo(39);
        assertThat(shown.choices()).isEqualTo(gone.choices());
    }

    @Test
    void aSharedTableCanBeUsedAfterTheDraw() {
        Rules rules = Rules.RUMMIKUB.toBuilder().handSize(2).build();
        Advice advice = Rummy.advise(typed(rules, "r4 k9", "r1-3").build());
        assertThat(advice.choices().get(0).penalty()).isEqualTo(9);
    }

    @Test
    void withoutKnockingCardsAreLaidOffOnATableOfAnySizeNowAndAfterTheDraw() {
        Rules rules = Rules.GIN.toBuilder().knock(0).handSize(3).build();
        Advice advice = Rummy.advise(typed(rules, "4S KD 2C", "A-3S | 7H 7D 7C").build());
        assertThat(advice.now().penalty()).isEqualTo(12);
        assertThat(advice.choices().get(0).penalty()).isEqualTo(12);
        assertThat(advice.choices().get(0).helps().get(0).penalty()).isEqualTo(2);
        assertThat(Rummy.solve(typed(rules, "4S 7S KD 2C", "A-3S | 7H 7D 7C").build())
                        .penalty())
                .isEqualTo(2);
        Rules knocking = rules.toBuilder().knock(1).build();
        assertThat(Rummy.solve(typed(knocking, "4S KD 2C", "A-3S").build()).laid())
                .isZero();
    }

    @Test
    void aFullRackWaitsForNothing() {
        Rules rules = Rules.RUMMIKUB.toBuilder().handLimit(3).build();
        assertThat(Rummy.advise(Position.of(rules.hand("r1 r2")).build()).choices())
                .hasSize(2);
        assertThat(Rummy.advise(Position.of(rules.hand("r1 r2 k9")).build()).choices())
                .isEmpty();
    }

    @Test
    void aListenerHearsOfEachDiscardAndMaySolveMeanwhile() {
        Position position = Position.of(Rules.OKEY.hand("k6 J k7 k8 r12 r13 b1-3 b5 o9 b9 r9 o2 k11"))
                .indicator("k5")
                .build();
        Position other = Position.of(Rules.RUMMIKUB.hand("r1-3")).build();
        List<Double> shares = new ArrayList<>();
        Advice advice = Rummy.advise(position, "", Effort.FULL.reportingTo(share -> {
            shares.add(share);
            Rummy.solve(other, Effort.FULL.withinNodes(0));
        }));
        assertThat(advice.choices()).isEqualTo(Rummy.advise(position).choices());
        assertThat(shares).hasSize(15).isSorted().endsWith(1.0);
    }
}
