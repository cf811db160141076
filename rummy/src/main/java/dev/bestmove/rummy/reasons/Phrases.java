package dev.bestmove.rummy.reasons;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.SeatView;
import java.util.ArrayList;
import java.util.List;

/** The words for the cards, the players and the scores of one view. */
record Phrases(SeatView view) {
    /** A longer list of cards is counted and not named. */
    static final int MAX_NAMED = 4;

    /** Ends a sentence which admits that no count explains the advice. */
    static final String JUDGEMENT = ", so this advice rests on a judgement of the whole hand.";

    /** Joins the sentences that are not empty. */
    static String sentences(String... all) {
        List<String> kept = new ArrayList<>();
        for (String sentence : all) {
            if (!sentence.isEmpty()) {
                kept.add(sentence);
            }
        }
        return Words.spaced(kept);
    }

    String name(int card) {
        return view.rules().deck.name(card);
    }

    /** Each different card once, such as "7H, 8H or 9H" if the conjunction is "or". */
    String list(Cards cards, String conjunction) {
        int[] kinds = cards.kinds();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < kinds.length; i++) {
            text.append(i == 0 ? "" : i == kinds.length - 1 ? " " + conjunction + " " : ", ")
                    .append(name(kinds[i]));
        }
        return text.toString();
    }

    /** Such as " (3H or 3C)". It is empty if there are too many cards to name. */
    String inBrackets(Cards cards) {
        return cards.kinds().length > MAX_NAMED ? "" : " (" + list(cards, "or") + ")";
    }

    /** "card" or "tile". */
    String noun() {
        return view.rules().deck.noun();
    }

    /** Such as "3 cards". */
    String count(int cards) {
        return Words.count(cards, noun());
    }

    /** Such as "4 of the 35 unseen cards" or "none of the 35 unseen cards". */
    String ofUnseen(int cards) {
        return (cards == 0 ? "none" : cards) + " of the "
                + Words.count(view.unseen().size(), "unseen " + noun());
    }

    /** "joker", or "wild tile" in a game whose jokers are false. */
    String wild() {
        return view.setup().wilds.isWild(Cell.JOKER) ? "joker" : "wild " + noun();
    }

    /** The player who may take this seat's discard, at the start of a sentence. */
    String nextPlayer() {
        return view.state().stillPlaying() == 2 ? "Your opponent" : "The next player";
    }

    /** What the game calls the cost of the cards outside melds. */
    String penalty() {
        return isKnockGame() ? "deadwood" : "penalty";
    }

    /** What completing the hand does, to follow "would". */
    String win() {
        return isKnockGame() ? "give you gin" : "win the deal";
    }

    boolean isKnockGame() {
        return view.rules().game instanceof KnockGame;
    }
}
