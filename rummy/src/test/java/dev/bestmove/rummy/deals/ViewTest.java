package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Views that people type, and what a view may show. */
class ViewTest {
    private static View.Builder begin(View view) {
        View.Builder typed = View.builder(view.rules(), view.seat(), Words.spaced(view.hand()))
                .totals(view.totals())
                .deal(view.deal());
        view.cut().map(Card::toString).ifPresent(view.rules().meldRules().pairs() ? typed::indicator : typed::cut);
        return typed;
    }

    static List<Object> seen(View view) {
        return List.of(
                view.hand(),
                view.pile(),
                view.table(),
                view.stock(),
                view.sizes(),
                view.known(),
                view.opened(),
                view.dropped(),
                view.misdeclared(),
                view.out(),
                view.deal(),
                view.taken(),
                view.totals(),
                view.cut(),
                view.phase());
    }

    @ParameterizedTest
    @ValueSource(strings = {"gin", "oklahoma", "rummikub", "okey", "indian", "pool101"})
    void aLogOrWhatCanBeSeenGivesTheSameView(String name) {
        Rules rules = Rules.named(name);
        SeededRandom random = new SeededRandom(1);
        for (int seed = 0; seed < 6; seed++) {
            int players = RandomDealsTest.players(rules, random);
            Deal.Builder start = Deal.builder(rules, players)
                    .seed(seed)
                    .deal(seed + 1)
                    .totals(RandomDealsTest.totals(rules, players, random));
            Deal deal = (name.equals("pool101") ? start : start.first(seed % 2)).build();
            Strategy bot = Strategy.named(seed % 2 == 0 ? "simple" : "expert", 1);
            while (!deal.isOver()) {
                View view = deal.view();
                View.Builder logged = begin(view).log(view.log()).drawn(Words.spaced(view.drawn()));
                view.upcard().ifPresent(card -> logged.upcard(card.toString()));
                assertThat(seen(logged.build())).isEqualTo(seen(view));
                assertThat(logged.build().legal()).isEqualTo(view.legal());
                assertThat(Strategy.named("simple", 1).choose(logged.build()))
                        .isEqualTo(Strategy.named("simple", 1).choose(view));

                View.Builder late = begin(view)
                        .pile(Words.spaced(view.pile()))
                        .table(view.table().stream().map(Meld::toString).collect(Collectors.joining("|")))
                        .known(view.known().stream().map(Words::spaced).toList())
                        .sizes(view.sizes())
                        .opened(view.opened())
                        .dropped(view.dropped())
                        .misdeclared(view.misdeclared())
                        .phase(view.phase());
                if (view.rules().knockRules().dependsOnUpcard()) {
                    late.upcard(view.upcard().orElseThrow().toString());
                }
                view.taken().ifPresent(card -> late.taken(card.toString()));
                assertThat(seen(late.build())).isEqualTo(seen(view));
                deal = deal.after(RandomDealsTest.sometimesMisdeclared(view, bot.choose(view), random));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            A-10S;     7C; 0 pass, 0 take;                          action 2, "0 take": it is the turn of seat 1
            A-10S;     7C; pass;                                    expected a seat and an action
            A-10S;     7C; 0 pass, 1 take, 1 discard 7C;            7C was just taken
            A-10S;     7C; 0 pass, 1 take, 1 discard 5S;            one 5S too many
            A-10S;     7C; 0 take, 0 discard KD, 1 draw, 1 discard QD; the hand lacks 7C
            A-10S;     7C; 0 pass, 1 pass, 0 draw;                  expected 11 after this log
            A-10S;     ''; 0 pass;                                  upcard is missing
            """)
    void aLogThatCannotBeIsRefused(String hand, String upcard, String log, String message) {
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, hand)
                        .upcard(upcard)
                        .log(List.of(log.split(", ")))
                        .build())
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void fieldsThatDisagreeAreRefused() {
        assertThatThrownBy(() -> View.builder(Rules.GIN, 1, "A-10S")
                        .upcard("7C")
                        .log(List.of("0 pass"))
                        .pile("8C")
                        .build())
                .hasMessageContaining("pile does not agree with the log, which gives \"7C\"");
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, "A-10S")
                        .pile("7C 8C")
                        .stock(12)
                        .build())
                .hasMessageContaining("\"30\"");
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, "A-10S")
                        .pile("7C 8C")
                        .upcard("9C")
                        .build())
                .hasMessageContaining("not its top one");
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, "A-10S").build()).hasMessageContaining("give the pile");
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, "A-9S").pile("7C").build())
                .hasMessageContaining("expected 10");
        assertThatThrownBy(() -> View.builder(Rules.OKEY, 0, "r1-13 J").build())
                .hasMessageContaining("indicator is missing");
        assertThatThrownBy(() -> View.builder(Rules.RUMMIKUB, 0, "r1")
                        .sizes(List.of(1, 106))
                        .build())
                .hasMessageContaining("stock of -1");
    }

    private static View.Builder atTable(String sizes, String table) {
        List<Integer> racks = Stream.of(sizes.split(" ")).map(Integer::valueOf).toList();
        List<Card> rack = Rules.RUMMIKUB.hand("k1-13 k1-13").cards().subList(0, racks.get(0));
        return View.builder(Rules.RUMMIKUB, 0, Words.spaced(rack)).sizes(racks).table(table);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            14 14;    '';                   []
            14 11;    r10-12;               [1]
            16 12;    r10-12;               [1]
            11 15;    r10-12;               [0]
            11 11;    r10-12 | b10-12;      [0, 1]
            17 9;     r10-13 | b10-13;      [1]
            15 15 11; r10-12;               [2]
            14 14;    r10-12 | b10-12;      [0, 1]
            """)
    void whoHasOpenedFollowsFromTheSizesAndTheTable(String sizes, String table, String opened) {
        assertThat(atTable(sizes, table).build().opened()).hasToString(opened);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5})
    void noRealDealIsRefusedAndNoSeatThatHasOpenedIsTakenNotToHave(int players) {
        int unopened = 0;
        int noticed = 0;
        for (int seed = 0; seed < 30; seed++) {
            Strategy bot = Strategy.named(seed % 3 == 0 ? "expert" : "simple", 1);
            Deal deal = Deal.builder(Rules.RUMMIKUB, players)
                    .seed(seed)
                    .first(seed % players)
                    .build();
            for (; !deal.isOver(); deal = deal.after(bot.choose(deal.view()))) {
                View view = deal.view();
                boolean inferred = begin(view)
                        .table(view.table().stream().map(Meld::toString).collect(Collectors.joining("|")))
                        .sizes(view.sizes())
                        .build()
                        .opened()
                        .contains(view.seat());
                if (view.opened().contains(view.seat())) {
                    assertThat(inferred).as("%s", view.log()).isTrue();
                } else if (!view.table().isEmpty()) {
                    unopened++;
                    noticed += inferred ? 0 : 1;
                }
            }
        }
        assertThat(noticed).isGreaterThan(unopened / 4);
    }

    @Test
    void sizesThatNoDealCanReachAreRefused() {
        assertThatThrownBy(() -> atTable("14 3", "").build())
                .hasMessageContaining("at least 11 tiles must be on the table, which has 0");
        assertThatThrownBy(() -> atTable("13 13", "r10-13").build()).hasMessageContaining("at least 6 tiles");
        assertThatThrownBy(() -> atTable("14 41", "").build()).hasMessageContaining("many more turns");
        assertThatThrownBy(
                        () -> atTable("14 11", "r10-12").opened(List.of(0, 1)).build())
                .hasMessageContaining("opened does not agree with the sizes and the table, which suggest [1]");
        assertThatThrownBy(() -> View.builder(Rules.RUMMIKUB, 0, "k1-13 J")
                        .players(3)
                        .stock(70)
                        .build())
                .hasMessageContaining("the stock began with 64");
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, "A-JS")
                        .pile("A-KH A-KD A-4C")
                        .build())
                .hasMessageContaining("a stock of 1");
        assertThatThrownBy(() -> View.builder(Rules.GIN, 0, "A-10S")
                        .pile("7C")
                        .opened(List.of(0))
                        .build())
                .hasMessageContaining("no opening");
    }

    @Test
    void onlyTheSeatToActHasAChoice() {
        View waiting = Deal.of(Rules.GIN, 2, 1).view(1);
        assertThat(waiting.legal()).isEmpty();
        assertThatThrownBy(() -> waiting.action("pass")).hasMessage("it is the turn of seat 0");
        assertThatThrownBy(() -> Strategy.named("expert", 1).choose(waiting)).hasMessageContaining("nothing to choose");
    }
}
