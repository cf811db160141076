package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the table of the Play view on a phone: the piles, the marks, the moving cards and the end of a deal. */
@Tag("browser")
class PlayTableTest {
    private static final String RECORD_FLIGHTS = """
            (window.flown = [], new MutationObserver((changes) => flown.push(...changes
              .flatMap(({ addedNodes }) => [...addedNodes])
              .filter((node) => node.className === "flying")
              .map((ghost) => ghost.firstChild.dataset.card ?? "back"))).observe(document.body, { childList: true }))""";

    @RegisterExtension
    final Visits visits = new Visits();

    private static List<String> onTable(Deal deal) {
        return deal.view().table().stream()
                .flatMap(meld -> meld.cards().stream())
                .map(Card::toString)
                .toList();
    }

    /** The first turn of seat 0 with this many tiles on the table, just after an opponent has laid some. */
    static Deal longRummikubGame(int tiles) {
        Strategy bot = Strategy.named("simple", 1);
        for (long seed = 1; ; seed++) {
            for (Deal deal = Deal.of(Rules.RUMMIKUB, 4, seed); !deal.isOver(); ) {
                boolean laid = bot.choose(deal.view()).kind() == Kind.PLAY;
                deal = deal.after(
                        deal.turn() == 0 ? "draw" : bot.choose(deal.view()).toString());
                int onTable = onTable(deal).size();
                if (laid && !deal.isOver() && deal.turn() == 0 && onTable >= tiles) {
                    return deal;
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStockAndThePileAreTappedAndCardsFlyUnlessMotionIsReduced(boolean still) {
        Person me = visits.by(TOUCH);
        me.open("play&rules=okey&bot=simple");
        if (still) {
            me.reduceMotion();
        }
        me.browser.value(RECORD_FLIGHTS);
        me.pressIn(".stock", "The stock…");
        Deal deal = Deal.of(Rules.OKEY, 2, 1).after("draw");
        String drawn = deal.view().drawn().get(0).toString();
        me.pressIn(".rack .latest", "");
        me.press("Put it on the pile");
        deal = deal.after("discard " + drawn);
        Strategy bot = Strategy.named("simple", 1);
        boolean takes = bot.choose(deal.view()).kind() == Kind.TAKE;
        while (deal.turn() != 0) {
            deal = deal.after(bot.choose(deal.view()));
        }
        List<Card> pile = deal.view().pile();
        String thrown = pile.get(pile.size() - 1).toString();
        assertThat(me.names(".pile .latest")).singleElement().asString().startsWith(thrown + ", ");
        assertThat(me.browser.<List<String>>value("flown"))
                .isEqualTo(still ? List.of() : List.of(drawn, drawn, takes ? drawn : "back", thrown));
        me.pressIn(".pile button", "");
        me.linkWith("%2Ctake&");
    }

    @Test
    void aLongGameKeepsTheRackOnTheScreenAndMarksTheLastMove() {
        Deal deal = longRummikubGame(60);
        List<String> laid = new ArrayList<>(onTable(deal));
        int sinceMyTurn = deal.actions().size() - 3;
        List<String> earlier = deal.actions().subList(0, sinceMyTurn).stream()
                .map(Object::toString)
                .toList();
        onTable(Deal.of(Rules.RUMMIKUB, 4, deal.seed()).after(earlier)).forEach(laid::remove);

        Person me = visits.by(TOUCH);
        me.open(PlayedDeals.link("rummikub", deal) + "&players=4&goal=cards");
        assertThat(me.names(".felt .latest"))
                .map(name -> name.replaceAll("[=,].*", ""))
                .containsExactlyInAnyOrderElementsOf(laid);
        me.hasInView(".rack");
        me.hasInView(".felt .latest");
        me.press("Hint");
        me.seesIn(".bar", "Preview: Lay");
        me.hasInView("#hint");
        me.hasInView(".rack");
        me.hasInView("#preview .felt .played");
        assertThat(me.browser.<Long>value("document.documentElement.scrollHeight"))
                .isEqualTo(640);
    }

    @Test
    void aDealEndsWithBothHandsAndTheSumOnOneScreen() {
        Deal deal = PlayedDeals.finished(Deal.of(Rules.GIN, 2, 11), Strategy.named("simple", 11));
        Person me = visits.by(TOUCH);
        me.open(PlayedDeals.link("gin", deal));
        assertThat(me.names(".shown-hand .card")).hasSize(20);
        assertThat(me.names(".sum")).hasSize(2).isEqualTo(deal.sums());
        me.hasInView(".shown-hand:last-of-type");
    }

    @Test
    void singleDealsAddUpOnTheScoreSheetUntilANewGame() {
        Person me = visits.by(TOUCH);
        me.open("play&rules=indian&bot=simple&sheet=-31+31");
        me.press("Drop");
        assertThat(me.names(".sheet tr")).containsExactly("Deal You Simple", "1 -31 31", "2 -20 20", "Total -51 51");
        me.press("Play again");
        me.linkWith("first=1&totals=&deal=&sheet=-31+31%3B-20+20&actions=&");
        me.press("New game", "Score");
        assertThat(me.names(".sheet tr")).containsExactly("Deal You Simple", "Total 0 0");
    }
}
