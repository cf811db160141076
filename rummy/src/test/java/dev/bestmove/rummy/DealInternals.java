package dev.bestmove.rummy;

import dev.bestmove.rummy.bots.Bot;
import java.util.List;

/** Lets the tests of whole deals see what the public API hides. */
public final class DealInternals {
    private DealInternals() {}

    /** The stock, with the next card first. */
    public static List<Card> stock(Deal deal) {
        return deal.rules.faces.cards(deal.state.stock());
    }

    /** The action that an estimate falls back on when it has no time at all. */
    public static Action quickAction(View view) {
        return view.action(Bot.forGame(view.rules.dealRules()).quickMove(view.seatView));
    }
}
