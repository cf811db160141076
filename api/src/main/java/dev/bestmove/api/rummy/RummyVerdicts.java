package dev.bestmove.api.rummy;

import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Rules;
import java.util.List;
import java.util.Optional;

/** Writes the sentences in rummy replies, so that the command line and the page use the same wording. */
final class RummyVerdicts {
    /** In a game with knocking, melds on the table can only be the knocker's. */
    static final String DEFENDING = "Your opponent has already knocked, with the melds on the table.";

    private RummyVerdicts() {}

    static String of(Play.Win win, Rules rules) {
        String pairs = "with "
                + (rules.handRules().handSize() == 14
                        ? "seven"
                        : "" + rules.handRules().handSize() / 2) + " pairs";
        String wild = "by discarding the wild " + RummyRules.noun(rules);
        return switch (win) {
            case OUT -> "That wins the deal.";
            case GIN -> "That is gin.";
            case BIG_GIN -> "That is big gin.";
            case PAIRS ->
                "That wins " + pairs
                        + (rules.deckRules().wilds() == Rules.Wilds.INDICATOR ? ", which counts double." : ".");
            case WILD_DISCARD -> "That wins " + wild + ", which counts double.";
            case PAIRS_AND_WILD_DISCARD -> "That wins " + pairs + " and " + wild + ", and each counts double.";
        };
    }

    static String of(RummyOps.Opening opening, Rules rules) {
        return "The best opening is worth " + opening.worth() + " of " + opening.needed()
                + (rules.handRules().discards() ? "." : ": draw.");
    }

    /** What the first upcard must have been, for a knock with this deadwood in Oklahoma gin. */
    static String upcardNeeded(int deadwood, Rules rules) {
        int worth = rules.knockRules().aceOnlyGin() ? Math.max(deadwood, rules.cost(1) + 1) : deadwood;
        return "Knocking needs a first upcard of " + worth + " or more.";
    }

    /** Returns a note to show with the advice, if a player could misread the list of choices without one. */
    static Optional<String> note(Advice advice, Rules rules, boolean upcard) {
        if (!advice.optimal()) {
            return Optional.of("The time ran out, so some choices are missing.");
        }
        List<Advice.Option> choices = advice.choices();
        if (upcard && choices.size() == 1) {
            return Optional.of("A wild " + RummyRules.noun(rules) + " that a player discarded may not be taken."
                    + " If this is the deal's first upcard, take it.");
        }
        Play now = advice.now();
        return now.discard()
                .filter(card -> !choices.get(0).card().equals(Optional.of(card)))
                .map(card -> "These are ranked for playing on. "
                        + (now.canKnock() ? "To knock now" : "If the deal is about to end") + ", discard " + card
                        + ", for penalty " + now.penalty() + ".");
    }
}
