package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Checks that cards given as values get the same results and errors as cards given as text. */
class GivenCardsTest {
    private static final String OKEY_HAND = "k6 J k7 k8 r12 r13 b1-3 b5 o9 b9 r9 o2";

    private static Card card(Rules rules, String name) {
        return rules.hand(name).cards().get(0);
    }

    @Test
    void anIndicatorSeenCardsAndAnUpcardMayBeCards() {
        Rules okey = Rules.OKEY;
        Position given = Position.of(okey.hand(OKEY_HAND))
                .indicator("r1")
                .indicator(card(okey, "k5"))
                .seen(okey.hand("b4 b4 k9").cards())
                .build();
        Position typed = Position.of(okey.hand(OKEY_HAND))
                .indicator("k5")
                .seen("b4 b4 k9")
                .build();
        assertThat(Rummy.advise(given, card(okey, "r11"), Effort.FULL).choices())
                .hasSize(2)
                .isEqualTo(Rummy.advise(typed, "r11", Effort.FULL).choices());
    }

    @Test
    void aWildRankMayBeANumber() {
        Position position =
                Position.of(Rules.INDIAN.hand("A-KS")).wild("2").wild(11).build();
        assertThat(position.hand().stream().filter(position::isWild)).containsExactly(card(Rules.INDIAN, "JS"));
    }

    @Test
    void aTableIsCheckedUnderAnIndicatorOrAWildRank() {
        Table tiles = Rules.OKEY.table("r1 k6 r3");
        assertThat(Rummy.check(tiles, "k5", "")).isEmpty();
        assertThat(Rummy.check(tiles, "k4", "")).hasSize(1);
        Table cards = Rules.INDIAN.table("AS 7H 3S");
        assertThat(Rummy.check(cards, "", "7")).isEmpty();
        assertThat(Rummy.check(cards, "", "8")).hasSize(1);
    }

    private static void refused(Runnable job, String field, String cause) {
        assertThatThrownBy(job::run)
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        InputException.class, e -> assertThat(e.field()).isEqualTo(field));
    }

    @Test
    void theyAreRefusedAsTextsAre() {
        Rules okey = Rules.OKEY;
        Hand hand = okey.hand(OKEY_HAND);
        Position position = Position.of(hand).indicator("k5").build();
        refused(() -> Position.of(hand).indicator(card(Rules.GIN, "5S")).build(), "indicator", "the deck has no 5S");
        refused(() -> Position.of(hand).indicator(card(okey, "J")).build(), "indicator", "cannot be a joker");
        refused(
                () -> Position.of(hand)
                        .indicator("k5")
                        .seen(okey.hand("k7 k7").cards())
                        .build(),
                "seen",
                "one k7 too many");
        refused(() -> Position.of(hand).indicator("k5").wild(3).build(), "wild", "take no wild");
        refused(
                () -> Position.of(Rules.INDIAN.hand("A-KS")).wild(0).build(),
                "wild",
                "found 0; expected a rank, A to K");
        refused(() -> Rummy.check(Rules.INDIAN.table("A-3S"), "", "14"), "wild", "found \"14\"");
        refused(() -> Rummy.check(Rules.GIN.table("A-3S"), "5S", ""), "indicator", "take no indicator");
        refused(() -> Rummy.advise(position, card(Rules.GIN, "5S"), Effort.FULL), "upcard", "the deck has no 5S");
        refused(
                () -> Rummy.advise(Position.of(Rules.GIN.hand("A-10S")).build(), card(Rules.GIN, "5S"), Effort.FULL),
                "upcard",
                "one 5S too many");
    }

    @Property(seed = "61", tries = 300)
    void theTableOfAPlayIsTheOneThatItPrints(@ForAll long seed) {
        Deals deals = new Deals(seed, 4);
        Position position = deals.position(deals.rules(), 9, 12, 4);
        Play play = Rummy.solve(position);
        assertThat(Table.of(position.rules(), play.melds()))
                .hasToString(position.rules().table(play.toString()).toString());
    }

    @Test
    void meldsFromTheSameGameInOtherColoursAreTakenByName() {
        Rules green = Rules.RUMMIKUB.withColoursOf("g1");
        List<Meld> red = Rummy.solve(Rules.RUMMIKUB.hand("r1 r2 J"), Rules.RUMMIKUB.table(""))
                .melds();
        assertThat(Rummy.solve(green.hand("r4 g1"), Table.of(green, red)).laid())
                .isOne();
        refused(() -> Table.of(Rules.GIN, red), "table", "found \"r1\"");
    }
}
