package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Opening;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Step;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests Okey 101 and Rummy 500 in the Play view. The test makes the {@code simple} bot's moves by hand. */
@Tag("browser")
class PlayLayingTest {
    private static final Strategy SIMPLE = Strategy.named("simple", 1);

    @RegisterExtension
    final Visits visits = new Visits();

    private Person me;

    /** The first position of seat 0, in deals between {@code simple} bots, that passes a test. */
    private static Deal first(Rules rules, int players, Predicate<View> wanted) {
        for (long seed = 1; seed < 1000; seed++) {
            for (Deal deal = Deal.of(rules, players, seed); !deal.isOver(); deal = next(deal)) {
                if (deal.turn() == 0 && wanted.test(deal.view())) {
                    return deal;
                }
            }
        }
        throw new AssertionError("no deal has such a position");
    }

    private static Deal next(Deal deal) {
        return deal.after(SIMPLE.choose(deal.view()));
    }

    private static boolean playsWith(View view, Predicate<Step> wanted) {
        Action action = SIMPLE.choose(view);
        return action.kind() == Kind.PLAY
                && Rummy.steps(view, action).steps().stream().anyMatch(wanted);
    }

    private void sit(Person.Way way, String game, Deal deal) {
        me = visits.by(way);
        me.open(PlayedDeals.link(game, deal) + "&players=" + deal.view().sizes().size());
    }

    private void pick(Card card) {
        me.pressIn(".rack [aria-pressed=false][data-card='" + card + "']", "");
    }

    private List<String> cardsIn(String selector) {
        return me.names(selector + " .card").stream()
                .map(name -> name.replaceAll(",.*", ""))
                .toList();
    }

    private void layOut(Meld meld) {
        meld.cards().forEach(this::pick);
        me.press(meld.kind() == Meld.Kind.PAIR ? "New pair" : "New meld");
    }

    private void carryOut(Step step) {
        step.cards().forEach(place -> pick(place.card()));
        String meld = "[data-meld='" + step.meld() + "'] ";
        switch (step.action()) {
            case LAY -> me.press(step.cards().size() == 2 ? "New pair" : "New meld");
            case SWAP ->
                me.pressIn(
                        meld + ".wild:nth-child("
                                + (step.result().indexOf(step.cards().get(0)) + 1) + ")",
                        "");
            default -> {
                boolean low = step.result().get(0).equals(step.cards().get(0));
                me.pressIn(meld + (low ? ".card:not(.wild)" : ".card:not(.wild, :first-child)"), "");
            }
        }
    }

    /** Makes an action by taps, and returns the deal as the page has it afterwards. */
    private Deal make(Deal deal, Action action) {
        View view = deal.view();
        switch (action.kind()) {
            case TAKE -> me.pressIn(".pile .card:nth-last-child(" + action.count() + ")", "");
            case DISCARD -> {
                pick(action.card().orElseThrow());
                me.press("Discard " + action.card().orElseThrow());
            }
            case PLAY -> {
                Rummy.steps(view, action).steps().forEach(this::carryOut);
                me.press("Lay them");
                me.rest();
                Deal after = deal.after(action);
                if (!after.isOver()) {
                    assertThat(cardsIn(".rack"))
                            .containsExactlyInAnyOrderElementsOf(
                                    names(after.view(0).hand()));
                    // A wild card that is laid by hand may stand for another card than the bot meant.
                    return deal.after("play "
                            + IntStream.range(0, after.view().table().size())
                                    .mapToObj(meld -> String.join(" ", cardsIn("[data-meld='" + meld + "']")))
                                    .collect(joining(" | ")));
                }
            }
            default -> me.press(action.kind() == Kind.DRAW ? "Draw" : "Pass");
        }
        return deal.after(action);
    }

    private static List<String> names(List<Card> cards) {
        return cards.stream().map(Card::toString).toList();
    }

    private Deal playOut(Deal from) {
        Deal deal = from;
        while (!deal.isOver()) {
            deal = deal.turn() == 0 ? make(deal, SIMPLE.choose(deal.view())) : next(deal);
        }
        for (String sum : deal.sums()) {
            me.sees(sum);
        }
        return deal;
    }

    @Test
    void okey101IsPlayedByHandAndAWildTileIsWonBack() {
        Deal deal = first(
                Rules.OKEY_101,
                4,
                view -> !view.opened().contains(0) && playsWith(view, step -> step.action() == Step.Kind.SWAP));
        sit(TOUCH, "okey101", deal);
        me.press("Sort");
        deal = make(deal, SIMPLE.choose(deal.view()));
        me.seesIn(".players li:first-child", "open: ");
        playOut(deal);
        me.sees("Of your");
    }

    @Test
    void rummy500IsPlayedByHandFromADigToTheNextDeal() {
        Deal deal = first(
                Rules.RUMMY_500,
                2,
                view -> SIMPLE.choose(view).kind() == Kind.TAKE
                        && SIMPLE.choose(view).count() > 2);
        sit(MOUSE, "rummy500", deal);
        assertThat(me.names(".pile button.card").stream().filter(name -> name.endsWith("take")))
                .hasSize((int) deal.legal().stream()
                        .filter(action -> action.kind() == Kind.TAKE)
                        .count());
        deal = make(deal, SIMPLE.choose(deal.view()));
        me.seesIn(".bar", "You must lay " + deal.view().mustLay().orElseThrow());
        assertThat(me.names(".rack .card")).anyMatch(name -> name.endsWith("lay it"));
        deal = make(deal, SIMPLE.choose(deal.view()));
        me.seesIn(".players li:first-child", "laid " + deal.view(0).melded().get(0) + " points");
        List<Integer> totals = Match.after(playOut(deal)).totals();
        me.press("Next deal");
        assertThat(me.names(".sheet tfoot tr")).containsExactly("Total " + totals.get(0) + " " + totals.get(1));
    }

    @Test
    void anOpeningIsCountedWhileItIsLaidOutAndCanBeTakenBack() {
        Deal deal = first(
                Rules.OKEY_101,
                4,
                view -> view.phase() == Deal.Phase.DISCARD
                        && !view.opened().contains(0)
                        && view.mustLay().isEmpty()
                        && Rummy.opening(view.position()).opensWithMelds());
        Opening opening = Rummy.opening(deal.view().position());
        sit(KEYBOARD, "okey101", deal);
        me.seesIn(".bar", "To open, you need melds worth 101, or 5 pairs.");
        layOut(opening.melds().get(0));
        me.seesIn(".bar", "short of 101");
        me.press("Lay them");
        me.seesIn(".bar", "Not allowed");
        me.press("Reset");
        assertThat(cardsIn(".rack")).hasSize(22);
        opening.melds().forEach(this::layOut);
        me.seesIn(".bar", "Your melds are worth " + opening.worth() + ", and you need 101.");
        me.pressIn(".own-rack", "Undo");
        assertThat(cardsIn(".rack"))
                .containsAll(
                        names(opening.melds().get(opening.melds().size() - 1).cards()));
        me.press("Redo");
        me.reload();
        me.press("Lay them");
        me.seesIn(".players li:first-child", "open: melds");
    }

    @Test
    void pairsAreCountedAndAGroupThatIsNoMeldIsMarked() {
        Deal deal = first(
                Rules.OKEY_101,
                4,
                view -> view.phase() == Deal.Phase.DISCARD
                        && !view.opened().contains(0)
                        && Rummy.opening(view.position()).pairs().size() > 2);
        List<Meld> pairs = Rummy.opening(deal.view().position()).pairs();
        sit(MOUSE, "okey101", deal);
        layOut(pairs.get(0));
        me.seesIn(".bar", "You have 1 pair, and you need 5.");
        pick(pairs.get(1).cards().get(0));
        pick(pairs.get(2).cards().get(0));
        me.press("New pair");
        assertThat(me.names(".meld.faulty")).hasSize(1);
        assertThat(me.names(".bar button")).containsExactly("Reset");
    }

    @Test
    void aFineIsMarkedBeforeTheDiscardAndShownAfterIt() {
        Deal deal = first(
                Rules.OKEY_101,
                4,
                view -> view.phase() == Deal.Phase.DISCARD
                        && view.mustLay().isEmpty()
                        && view.stock() > 8
                        && view.fined().size() > 1);
        Card fined = deal.view().fined().get(0);
        sit(TOUCH, "okey101", deal);
        assertThat(me.names(".rack .card").stream()
                        .filter(name -> name.endsWith("fined"))
                        .map(name -> name.replaceAll(",.*", "")))
                .hasSameElementsAs(names(deal.view().fined()));
        pick(fined);
        me.seesIn(".bar", "This discard costs a fine.");
        me.press("Discard " + fined);
        me.seesIn(".players li:first-child", "fined 101");
    }

    @Test
    void aTakeThatCannotBeLaidIsRefusedWithItsReason() {
        Deal deal = first(
                Rules.OKEY_101,
                4,
                view -> view.phase() == Deal.Phase.DRAW
                        && !view.pile().isEmpty()
                        && view.legal().size() == 1);
        sit(MOUSE, "okey101", deal);
        me.pressIn(".pile button.card", "");
        me.seesIn(".bar", "may be taken only to be laid");
        me.press("Draw");
        assertThat(cardsIn(".rack")).hasSize(deal.view().hand().size() + 1);
    }

    @Test
    void hintsPlayAPartnershipToTheReviewOfAPlay() {
        me = visits.by(MOUSE);
        me.open("play&rules=okey101&bot=simple&seed=3");
        me.press("House rules", "Partners, with four players");
        me.seesIn(".players", "Partner");
        List<String> steps = new ArrayList<>();
        while (!me.text("h2").contains("Review")) {
            me.press("Hint");
            steps.addAll(me.names("#preview .list button"));
            me.press(me.names(".bar button").contains("Lay them") ? "Lay them" : "Do it");
            me.rest();
        }
        assertThat(steps).isNotEmpty();
        assertThat(me.text(".bar")).containsPattern("(You and Partner|Simple 1 and Simple 3) won");
        me.press("Every decision");
        String play = me.names(".decisions button").stream()
                .filter(name -> name.contains(". Lay"))
                .findFirst()
                .orElseThrow();
        me.pressIn("details .decisions", play);
        me.sees("Your play");
        assertThat(me.names("figcaption")).contains("Indicator", "Stock");
    }
}
