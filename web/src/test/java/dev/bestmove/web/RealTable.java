package dev.bestmove.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A player in seat 0 who notes in the Rummy view, by taps alone, what happens in a refereed deal. */
final class RealTable {
    private static final Map<Character, String> SUITS = Map.of(
            'S',
            "spades",
            'H',
            "hearts",
            'D',
            "diamonds",
            'C',
            "clubs",
            'r',
            "red",
            'b',
            "blue",
            'k',
            "black",
            'o',
            "orange");

    private final Person me;

    RealTable(Person me) {
        this.me = me;
    }

    /** Taps these cards in the deck. On a phone, it first turns to each card's suit. */
    void tap(String cards) {
        for (String card : cards.split(" ", -1)) {
            String key = ".keys [data-card='" + card + "']";
            if (me.browser.<Boolean>value("!document.querySelector(arguments[0])", key)) {
                char suit = card.charAt(Character.isLowerCase(card.charAt(0)) ? 0 : card.length() - 1);
                me.press("Show " + SUITS.get(suit));
            }
            me.pressIn(key, "");
        }
    }

    /** Taps in the start of a deal, in the order in which the page asks for it. */
    void noteStart(View view) {
        view.cut().ifPresent(card -> tap(card.toString()));
        view.hand().forEach(card -> tap(card.toString()));
        view.upcard().ifPresent(card -> tap(card.toString()));
    }

    /** Notes the card that the player has drawn. */
    void noteDraw(View after) {
        me.seesIn(".bar", "that you drew");
        tap(after.drawn().get(after.drawn().size() - 1).toString());
    }

    /** Notes what the player can see of an opponent's action. A draw from the stock before a discard needs no tap. */
    void noteOpponent(Deal before, Action action) {
        View view = before.view(0);
        me.seesIn(".bar", view.sizes().size() > 2 ? "Opponent " + before.turn() + "’s turn" : "Opponent’s turn");
        switch (action.kind()) {
            case DRAW -> {
                if (view.hasTable()) {
                    me.press("Drew");
                }
            }
            case TAKE -> me.press("Took " + view.pile().get(view.pile().size() - 1));
            case DISCARD -> tap(action.card().orElseThrow().toString());
            case PASS -> me.press("Passed");
            case DROP -> me.press("Dropped");
            case KNOCK -> me.press("Knocked");
            case DECLARE -> me.press("Declared");
            case PLAY -> {
                View after = before.after(action).view(0);
                copyTable(after.table());
                me.press("Laid "
                        + (view.sizes().get(before.turn()) - after.sizes().get(before.turn())));
            }
            default -> throw new AssertionError("no bot makes the action " + action);
        }
    }

    /** Makes the page's table match the real one. A meld that has changed is mended if that is easy, or else replaced. */
    private void copyTable(List<Meld> melds) {
        List<List<String>> missing = new ArrayList<>(
                melds.stream().map(meld -> tiles(meld.toString())).toList());
        List<List<String>> shown = table();
        List<Integer> changed = new ArrayList<>();
        for (int meld = 0; meld < shown.size(); meld++) {
            List<String> old = shown.get(meld);
            if (takeFirst(missing, real -> sorted(real).equals(sorted(old))).isEmpty()) {
                changed.add(0, meld);
            }
        }
        for (int meld : changed) {
            List<String> old = shown.get(meld);
            List<String> mended = takeFirst(
                    missing,
                    real -> !real.contains("J")
                            && real.stream().filter(old::contains).count() > 1);
            for (int index = old.size() - 1; index >= 0; index--) {
                if (!mended.contains(old.get(index))) {
                    me.pressIn("[data-spot='table " + meld + " " + index + "']", "");
                    me.press("Remove");
                }
            }
            if (!old.containsAll(mended)) {
                me.pressIn("[data-spot='table " + meld + " 0']", "");
                mended.stream().filter(tile -> !old.contains(tile)).forEach(this::tap);
            }
        }
        for (List<String> meld : missing) {
            me.press("New meld");
            meld.forEach(this::tap);
        }
        assertThat(table()).hasSameSizeAs(melds);
    }

    /** Removes the first meld that passes a test, and returns it. It is empty if none does. */
    private static List<String> takeFirst(List<List<String>> melds, Predicate<List<String>> test) {
        List<String> found = melds.stream().filter(test).findFirst().orElse(List.of());
        melds.remove(found);
        return found;
    }

    private static List<String> sorted(List<String> tiles) {
        return tiles.stream().sorted().toList();
    }

    private List<List<String>> table() {
        return Arrays.stream(me.field("table").split("\\|"))
                .filter(meld -> !meld.isBlank())
                .map(RealTable::tiles)
                .toList();
    }

    /** A meld's tiles, without what its jokers stand for. */
    private static List<String> tiles(String meld) {
        return List.of(meld.strip().replaceAll("=\\S+", "").split(" "));
    }

    void hasHand(View view) {
        assertThat(me.field("hand").isEmpty() ? List.of() : tiles(me.field("hand")))
                .containsExactlyInAnyOrderElementsOf(
                        view.hand().stream().map(Card::toString).toList());
    }
}
