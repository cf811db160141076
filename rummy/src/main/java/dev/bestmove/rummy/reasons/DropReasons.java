package dev.bestmove.rummy.reasons;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.games.Pool;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;

/** Explains whether to drop out of a deal of Indian rummy. */
record DropReasons(SeatView view, HandFacts hand) {
    String whyDrop() {
        Phrases words = new Phrases(view);
        if (putsOut(cost())) {
            return "You are on " + total() + ", so this drop puts you out of the pool.";
        }
        String jokers = hand.wilds() == 0 ? "no " + words.wild() : Words.count(hand.wilds(), words.wild());
        String weakness = hand.lacksPureRun()
                ? "You have no pure run and " + jokers
                : "You have " + words.count(hand.loose) + " outside melds and " + jokers;
        String verdict = view.rules().game.match() instanceof Pool ? "safer" : "cheaper";
        String loss = putsOut(hand.penalty())
                ? "You are on " + total() + ", so losing with this hand would put you out."
                : hand.penalty() > cost() ? "If somebody declared now, you would pay " + hand.penalty() + "." : "";
        return Phrases.sentences(
                weakness + ", so a drop for " + cost() + " is probably " + verdict + " than playing on.", loss);
    }

    /** Why not to drop a hand that has no pure run. It is empty if there is nothing to say. */
    String whyPlayOn() {
        if (!Legality.allows(view.state(), Move.DROP) || !hand.lacksPureRun()) {
            return "";
        }
        if (putsOut(cost())) {
            return "You are on " + total() + ", so a drop would put you out.";
        }
        return view.state().hasBegun(view.seat()) || hand.wilds() == 0
                ? ""
                : "You have no pure run, but with " + Words.count(hand.wilds(), new Phrases(view).wild())
                        + " the hand is probably worth playing.";
    }

    private boolean putsOut(int penalty) {
        return view.rules().game.match().isOut(total() + penalty);
    }

    private int total() {
        return view.setup().total(view.seat());
    }

    private int cost() {
        return ((IndianGame) view.rules().game).dropCost(view.state(), view.seat());
    }
}
