package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.DealInternals;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.Table;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random legal play, under the presets and under rules that mix their fields. */
class RandomDealsTest {
    static final Map<String, Rules> VARIANTS = Map.of(
            "gin with jokers", Rules.GIN.toBuilder().jokers(2).build(),
            "gin of seven",
                    Rules.GIN.toBuilder().handSize(7).knock(5).matchTo(50).build(),
            "gin with two decks", Rules.GIN.toBuilder().copies(2).aceHigh(true).build(),
            "replaced jokers",
                    Rules.RUMMIKUB.toBuilder()
                            .tableJokers(Rules.TableJokers.REPLACED)
                            .build(),
            "locked jokers",
                    Rules.RUMMIKUB.toBuilder()
                            .tableJokers(Rules.TableJokers.LOCKED)
                            .build(),
            "opening on the table",
                    Rules.RUMMIKUB.toBuilder()
                            .openingUsesTable(true)
                            .tableJokers(Rules.TableJokers.REPLACED)
                            .build(),
            "three sets of tiles",
                    Rules.RUMMIKUB.toBuilder().copies(3).jokers(4).opening(0).build(),
            "small okey", Rules.OKEY.toBuilder().ranks(7).handSize(8).build(),
            "indian of three decks",
                    Rules.INDIAN.toBuilder().copies(3).jokers(3).build(),
            "plain declaring",
                    Rules.GIN.toBuilder().knock(0).tableUse(Rules.TableUse.NONE).build());

    static Rules rules(String name) {
        return VARIANTS.containsKey(name) ? VARIANTS.get(name) : Rules.named(name);
    }

    static Stream<String> variants() {
        return VARIANTS.keySet().stream().sorted();
    }

    static List<Card> shuffled(Rules rules, int players, SeededRandom random) {
        List<Card> deck = new ArrayList<>(rules.deck());
        do {
            random.shuffle(deck);
        } while (rules.deckRules().wilds() == Rules.Wilds.INDICATOR
                && deck.get(players * rules.handRules().handSize()).isJoker());
        return deck;
    }

    static int players(Rules rules, SeededRandom random) {
        return rules.knockRules().knock() > 0
                ? 2
                : random.between(
                        2, rules.meldRules().pairs() || rules.deckRules().copies() == 1 ? 4 : 6);
    }

    /** Totals to begin a deal with. In a pool, any of the seats but two may be out. In other games they are all 0. */
    static List<Integer> totals(Rules rules, int players, SeededRandom random) {
        int outAt = rules.matchRules().outAt();
        List<Integer> totals = new ArrayList<>(Collections.nCopies(players, 0));
        if (outAt > 0) {
            for (int seat = 0; seat < players; seat++) {
                totals.set(
                        seat,
                        seat >= 2 && random.below(2) == 0
                                ? outAt + random.below(2)
                                : outAt - 1 - random.below(2) * random.below(outAt));
            }
            random.shuffle(totals);
        }
        return totals;
    }

    /** The text of an action. In Indian rummy, a discard now and then becomes a wrong declaration. */
    static String sometimesMisdeclared(View view, Action action, SeededRandom random) {
        return view.hasDrops() && action.kind() == Action.Kind.DISCARD && random.below(40) == 0
                ? "misdeclare " + action.card().orElseThrow()
                : action.toString();
    }

    /** Any legal action, but a drop seldom, or few deals would get far. */
    private static Action any(List<Action> legal, SeededRandom random) {
        Action action = legal.get(random.below(legal.size()));
        return action.kind() == Action.Kind.DROP && random.below(12) > 0 ? legal.get(0) : action;
    }

    private static void checkNoCardIsLost(Deal deal) {
        View view = deal.view();
        List<Card> cards = new ArrayList<>(view.pile());
        view.cut().ifPresent(cards::add);
        view.table().forEach(meld -> cards.addAll(meld.cards()));
        cards.addAll(DealInternals.stock(deal));
        for (int seat = 0; seat < view.sizes().size(); seat++) {
            cards.addAll(deal.view(seat).hand());
            assertThat(deal.view(seat).hand()).hasSize(view.sizes().get(seat));
        }
        cards.sort(Comparator.comparing(Card::isJoker).thenComparing(Card::suit).thenComparing(Card::rank));
        assertThat(cards).isEqualTo(deal.view().rules().deck());
    }

    @ParameterizedTest
    @CsvSource({"gin, 4000", "rummikub, 300", "okey, 1000", "indian, 1000", "pool101, 300"})
    void everyDealEndsAndLosesNoCard(String name, int deals) {
        SeededRandom random = new SeededRandom(1);
        for (int seed = 0; seed < deals; seed++) {
            int players = players(rules(name), random);
            Deal deal = Deal.builder(rules(name), players)
                    .totals(totals(rules(name), players, random))
                    .seed(seed)
                    .build();
            while (!deal.isOver()) {
                deal = deal.after(any(deal.legal(), random));
                if (seed % 50 == 0) {
                    checkNoCardIsLost(deal);
                }
            }
            checkNoCardIsLost(deal);
            assertThat(deal.legal()).isEmpty();
        }
    }

    /** Each action goes through its text, so that the referee reads the solver's melds as it would a stranger's. */
    @ParameterizedTest
    @MethodSource("variants")
    void everyBotAndEveryListedActionIsLegalUnderOtherRules(String name) {
        SeededRandom random = new SeededRandom(2);
        for (int seed = 0; seed < 8; seed++) {
            Deal deal = Deal.of(rules(name), players(rules(name), random), seed);
            while (!deal.isOver()) {
                View view = deal.view();
                view.legal()
                        .forEach(action -> assertThat(
                                        view.action(action.toString()).kind())
                                .isEqualTo(action.kind()));
                String bot = List.of("simple", "patient", "expert").get((seed + view.seat()) % 3);
                Action action = random.below(8) == 0
                        ? any(view.legal(), random)
                        : Strategy.named(bot, seed).choose(view);
                deal = deal.after(action.toString());
            }
            checkNoCardIsLost(deal);
            assertThat(deal.scores()).hasSameSizeAs(deal.view().sizes());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "gin, 1200, KNOCK UNDERCUT GIN BIG_GIN STOCK",
        "gin-eaai, 200, KNOCK UNDERCUT GIN STOCK",
        "oklahoma, 800, KNOCK UNDERCUT GIN BIG_GIN STOCK",
        "rummikub, 80, OUT BLOCKED",
        "okey, 100, OUT STOCK",
        "indian, 150, OUT DROPS MISDECLARED",
        "pool101, 100, OUT DROPS MISDECLARED",
        "pool201, 100, OUT DROPS MISDECLARED"
    })
    void theRefereeAgreesWithItsTwin(String name, int deals, String endings) {
        Rules rules = rules(name);
        SeededRandom random = new SeededRandom(3);
        Set<String> seen = new HashSet<>();
        for (int number = 0; number < deals; number++) {
            int players = players(rules, random);
            List<Card> deck = shuffled(rules, players, random);
            List<Integer> totals = totals(rules, players, random);
            Set<Integer> out = IntStream.range(0, players)
                    .filter(seat -> totals.get(seat) >= (name.equals("pool101") ? 101 : 201))
                    .boxed()
                    .collect(Collectors.toSet());
            Deal deal = Deal.builder(rules, players)
                    .totals(totals)
                    .deck(Words.spaced(deck))
                    .build();
            SlowDeal twin = new SlowDeal(rules, players, deck, out);
            Strategy bot =
                    Strategy.named(rules.knockRules().knock() > 0 && number % 2 == 0 ? "patient" : "simple", number);
            while (twin.scores == null) {
                assertThat(deal.turn()).isEqualTo(twin.turn);
                assertThat(deal.view().hand()).containsExactlyInAnyOrderElementsOf(twin.hands.get(twin.turn));
                List<Action> legal = deal.legal();
                assertThat(legal.stream()
                                .filter(action -> action.kind() != Action.Kind.PLAY)
                                .map(Action::toString)
                                .collect(Collectors.toSet()))
                        .isEqualTo(twin.legal());
                Action action = random.below(5) < number % 5 ? any(legal, random) : bot.choose(deal.view());
                // Now and then players at a table mostly wait, so that a deal is blocked.
                boolean waits = deal.phase() == Deal.Phase.PLAY && number % 16 == 15 && random.below(10) > 0;
                action = waits ? legal.get(legal.size() - 1) : action;
                String text = sometimesMisdeclared(deal.view(), action, random);
                Deal next = deal.after(text);
                twin.act(text, () -> refill(next));
                assertThat(next.view().stock()).isEqualTo(twin.stock.size());
                deal = next;
            }
            assertThat(deal.scores()).isEqualTo(twin.scores);
            seen.add(deal.ending().name());
        }
        assertThat(seen).containsExactlyInAnyOrder(endings.split(" "));
    }

    private static List<Card> refill(Deal afterDraw) {
        List<Card> drawn = afterDraw.view().drawn();
        List<Card> stock = new ArrayList<>(DealInternals.stock(afterDraw));
        stock.add(0, drawn.get(drawn.size() - 1));
        return stock;
    }

    @Test
    void anEmptyStockIsMadeAnewFromUnderTheTopDiscardByTheSeed() {
        List<List<Card>> stocks = new ArrayList<>();
        for (int seed : new int[] {1, 1, 2}) {
            Deal deal = Deal.builder(Rules.INDIAN, 2)
                    .deck(Words.spaced(Rules.INDIAN.deck()))
                    .seed(seed)
                    .build();
            while (deal.view().stock() > 0) {
                deal = deal.after("draw");
                deal = deal.after("discard " + deal.view().hand().get(0));
            }
            List<Card> pile = deal.view().pile();
            deal = deal.after("draw");
            assertThat(deal.view().pile()).containsExactly(pile.get(pile.size() - 1));
            assertThat(refill(deal)).containsExactlyInAnyOrderElementsOf(pile.subList(0, pile.size() - 1));
            checkNoCardIsLost(deal);
            stocks.add(refill(deal));
        }
        assertThat(stocks.get(0)).isEqualTo(stocks.get(1)).isNotEqualTo(stocks.get(2));
    }

    @Test
    void aDealThatGoesRoundInCirclesIsVoid() {
        Deal deal = Deal.of(Rules.GIN, 2, 1);
        while (!deal.isOver()) {
            deal = deal.after(deal.legal().stream()
                    .filter(action -> action.kind() != Action.Kind.KNOCK)
                    .findFirst()
                    .orElseThrow());
        }
        assertThat(deal.actions()).hasSize(10_000);
        assertThat(deal.ending()).isEqualTo(Deal.Ending.LIMIT);
        assertThat(deal.scores()).containsExactly(0, 0);
    }

    /** What is legal when jokers are free, and is accepted when they are bound, is never more than the solver lays. */
    @ParameterizedTest
    @ValueSource(strings = {"replaced jokers", "locked jokers"})
    void theRefereeAllowsNoMoreThanTheSolverFindsWithBoundJokers(String name) {
        int refused = 0;
        for (int seed = 0; seed < 25; seed++) {
            for (Deal deal = Deal.of(rules(name), 3, seed); !deal.isOver(); ) {
                View view = deal.view();
                Play free = Rummy.solve(Position.of(Hand.of(Rules.RUMMIKUB, view.hand()))
                        .table(Table.of(Rules.RUMMIKUB, view.table()))
                        .opened(view.opened().contains(view.seat()))
                        .build());
                if (free.laid() > Rummy.solve(view.position()).laid()) {
                    assertThatThrownBy(() -> view.action("play " + free)).hasMessageContaining("a joker on the table");
                    refused++;
                }
                deal = deal.after(Strategy.named("simple", 1).choose(view).toString());
            }
        }
        assertThat(refused).isGreaterThan(20);
    }
}
