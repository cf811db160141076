package dev.bestmove.rummy.reasons;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;

/** Explains whether to drop out of a deal of Indian rummy. */
record DropReasons(SeatView view, HandFacts hand) {
    String whyDrop() {
        Phrases words = new Phrases(view);
        String jokers = hand.wilds() == 0 ? "no " + words.wild() : Words.count(hand.wilds(), words.wild());
        String weakness = hand.lacksPureRun()
                ? "You have no pure run and " + jokers
                : "You have " + words.count(hand.loose) + " outside melds and " + jokers;
        return weakness + ", so a drop for " + cost() + " is probably cheaper than playing on."
                + (hand.penalty() > cost() ? " If somebody declared now, you would pay " + hand.penalty() + "." : "");
    }

    /** Why not to drop a hand that looks weak. It is empty if there is nothing to say. */
    String whyPlayOn() {
        if (!Legality.allows(view.state(), Move.DROP) || !hand.lacksPureRun()) {
            return "";
        }
        return "";
    }

    private int cost() {
        return ((IndianGame) view.rules().game).dropCost(view.state(), view.seat());
    }
}
