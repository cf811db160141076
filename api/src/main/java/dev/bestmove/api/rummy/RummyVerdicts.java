package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Notes;
import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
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

    /** A warning for a play that goes for melds without winning, when the hand lacks only one pair. */
    static Optional<String> nearlyPairs(Position position, Play play) {
        return play.optimal() && position.fromPairs().orElse(0) == 1
                ? Optional.of("This play counts only melds. The hand is also one pair short of a win with pairs.")
                : Optional.empty();
    }

    /** Returns a note to show with the advice, if a player could misread the list of choices without one. */
    static Optional<String> note(Advice advice, Position position, boolean upcard) {
        if (!advice.optimal()) {
            return Optional.of("The time ran out, so some choices are missing.");
        }
        Rules rules = position.rules();
        String noun = RummyRules.noun(rules);
        List<Advice.Option> choices = advice.choices();
        Optional<String> ending = ending(advice, position);
        return new Notes()
                .when(ending.isPresent(), ending::orElseThrow)
                .when(
                        upcard && choices.size() == 1 && rules.deckRules().wilds() == Rules.Wilds.RANK,
                        () -> "A wild " + noun + " that a player discarded may not be taken."
                                + " If this is the deal's first upcard, take it.")
                .when(
                        !choices.isEmpty()
                                && choices.get(0).byPairs()
                                && choices.get(0).penalty() > 0
                                && choices.get(0).win().isEmpty(),
                        () -> "The first choice plays for pairs. Its penalty counts each " + noun
                                + " outside a pair twice, because a pair is harder to complete than a meld.")
                .text();
    }

    /** How to end the deal now or to prepare for its end, where the first choice does not show that. */
    private static Optional<String> ending(Advice advice, Position position) {
        Rules rules = position.rules();
        String noun = RummyRules.noun(rules);
        Play now = advice.now();
        if (rules.knockRules().knocks() && !position.table().isEmpty()) {
            return Optional.of("Your opponent has knocked, so you do not draw again in this deal: meld and lay off, for"
                    + " penalty " + now.penalty() + ". These choices only show how the hand could have improved.");
        }
        if (!rules.handRules().discards()) {
            return now.win().map(win -> "Lay the whole hand now, and do not draw.");
        }
        if (!rules.handRules().mustDiscard(position.hand().size())) {
            return beforeDraw(advice, rules);
        }
        if (now.discard().isEmpty()) {
            return Optional.of("Every " + noun + " melds, so show them all and discard nothing.");
        }
        // In Okey a loser pays the same whatever the hand holds, so a low penalty is worth nothing at the end.
        boolean penaltyIsPaid = rules.knockRules().knocks() || rules.deckRules().wilds() != Rules.Wilds.INDICATOR;
        return now.discard()
                .filter(card -> penaltyIsPaid && !advice.choices().get(0).card().equals(Optional.of(card)))
                .map(card -> "These are ranked for playing on. "
                        + (now.canKnock() ? "To knock now" : "If the deal is about to end") + ", discard " + card
                        + ", for penalty " + now.penalty() + ".");
    }

    /** For a hand that can end the deal whatever it draws, says so, unless the first choice already wins. */
    private static Optional<String> beforeDraw(Advice advice, Rules rules) {
        Play now = advice.now();
        if (advice.choices().get(0).win().isPresent() || now.win().isEmpty() && !now.canKnock()) {
            return Optional.empty();
        }
        String drawn = "the " + RummyRules.noun(rules) + " that you drew.";
        if (now.win().isEmpty()) {
            return Optional.of("You may knock in this turn whatever you draw: if it does not help, discard " + drawn);
        }
        return Optional.of("The hand is already complete, but a turn must begin with a draw. Then "
                + (rules.knockRules().knocks() ? "knock" : "declare") + ", and discard " + drawn);
    }
}
