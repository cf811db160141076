package dev.bestmove.rummy.reasons;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.games.OkeyGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import java.util.stream.IntStream;

/** Explains how to begin a turn: by taking the top card of the pile, drawing, passing or dropping. */
final class DrawReasons implements PhaseReasons {
    private final SeatView view;
    private final PublicState state;
    private final Setup setup;
    private final Phrases words;
    private final HandFacts hand;
    private final int top;

    DrawReasons(SeatView view) {
        this.view = view;
        state = view.state();
        setup = view.setup();
        words = new Phrases(view);
        hand = new HandFacts(view, view.hand());
        top = state.pile().top();
    }

    @Override
    public Move obvious() {
        boolean take = mayTake()
                && (takingWins()
                        || !isLastOffer() && (setup.wilds.isWild(top) || clearlyMelds() || hand.getsPureRunWith(top)));
        return take ? Move.TAKE : state.declining();
    }

    /** A player who still needs a pure run is not tempted by a meld that needs a wild card. */
    private boolean clearlyMelds() {
        return hand.meldsWith(top)
                && (!hand.lacksPureRun() || new HandFacts(view, setup.withoutWilds(view.hand())).meldsWith(top));
    }

    @Override
    public String why(Move advised) {
        DropReasons drops = new DropReasons(view, hand);
        if (advised.kind() == Kind.DROP) {
            return drops.whyDrop();
        }
        if (advised.kind() == Kind.TAKE && takingWins()) {
            return "Taking " + words.name(top) + (words.isKnockGame() ? " gives you gin." : " wins the deal.");
        }
        if (isLastOffer() && !takingWins()) {
            return words.name(top) + " does not complete your hand. "
                    + (advised.kind() == Kind.TAKE
                            ? "Taking it keeps the deal going, although the stock is empty."
                            : "A pass ends the deal with no score, so nobody can win with your discard.");
        }
        return Phrases.sentences(drops.whyPlayOn(), advised.kind() == Kind.TAKE ? taking() : declining());
    }

    private String taking() {
        String name = words.name(top);
        HandFacts with = new HandFacts(view, view.hand().with(top));
        if (hand.getsPureRunWith(top)) {
            return name + " gives you a pure run, which you need to win.";
        }
        if (setup.wilds.isWild(top)) {
            return name + " is wild, so it can stand for a " + words.noun() + " that you lack.";
        }
        if (with.isNearPairs() && with.pairsShort() < hand.pairsShort()) {
            return "With " + name + " you have " + with.pairs() + ".";
        }
        if (hand.meldsWith(top)) {
            return name + " fits into " + meldWith(with.melds()) + gain(with) + ".";
        }
        if (hand.lacksPureRun()) {
            Cards waits = with.unseenThat(with::getsPureRunWith).minus(hand.unseenThat(hand::getsPureRunWith));
            if (!waits.isEmpty()) {
                return "You need a pure run, and with " + name + " you could make one by drawing "
                        + words.list(waits, "or") + ".";
            }
        }
        int after = hand.penaltyKeeping(top);
        String cut = hasPoints() && after < hand.penalty()
                ? howItCuts(after) + ", which cuts your " + words.penalty() + " from " + hand.penalty() + " to " + after
                        + knockNote(after) + "."
                : "";
        Cards waits = with.meldingDraws().minus(hand.meldingDraws());
        if (!waits.isEmpty()) {
            return Phrases.sentences(
                    name + " adds nothing to your melds yet, but with it, "
                            + Words.count(waits.size(), "more unseen " + words.noun()) + " would make one"
                            + words.inBrackets(waits) + ".",
                    cut.isEmpty() ? "" : "It can also " + cut);
        }
        if (cut.isEmpty()) {
            return name + " adds nothing to your melds, and no simple count favours taking it" + Phrases.JUDGEMENT;
        }
        int better = drawsBetterThan(after);
        return Phrases.sentences(
                name + " adds nothing to your melds, but it can " + cut,
                2 * better < view.unseen().size()
                        ? "From the stock, " + (better == 0 ? "" : "only ") + words.ofUnseen(better)
                                + " would do more for your hand."
                        : "");
    }

    /** How a card that adds nothing to the melds still brings the penalty down to {@code after}. */
    private String howItCuts(int after) {
        Cards with = view.hand().with(top);
        boolean replaces = IntStream.of(view.hand().kinds())
                .anyMatch(card ->
                        setup.wilds.cost(card) > setup.wilds.cost(top) && setup.penalty(with.without(card)) == after);
        return replaces ? "replace a costlier loose " + words.noun() : "let you rearrange your hand";
    }

    /** How many unseen cards would leave less than this penalty, after a discard. */
    private int drawsBetterThan(int penalty) {
        return hand.unseenThat(card -> hand.penaltyDrawing(card) < penalty).size();
    }

    private String declining() {
        if (!mayTake()) {
            if (top == Cell.NONE) {
                return "There is no discard to take yet, so draw.";
            }
            return state.passes() > 0
                    ? "Both players have passed " + words.name(top) + ", so you must draw."
                    : words.name(top) + " is wild, and a wild " + words.noun()
                            + " that was discarded may not be taken.";
        }
        String name = words.name(top);
        if (takingWins()) {
            return "This passes up " + name + ", which would " + words.win() + ".";
        }
        if (!hand.meldsWith(top) && obvious().kind() != Kind.TAKE) {
            return Phrases.sentences(name + " adds nothing to your melds.", hopes());
        }
        if (hand.getsPureRunWith(top) || setup.wilds.isWild(top)) {
            return name + " would help your hand, and no simple count favours leaving it" + Phrases.JUDGEMENT;
        }
        HandFacts with = new HandFacts(view, view.hand().with(top));
        String fits = name + " would fit into " + meldWith(with.melds()) + ", but ";
        if (hand.lacksPureRun() && hand.winningDraws().isEmpty()) {
            return Phrases.sentences(fits + "you need a pure run first.", hopes());
        }
        if (hand.isNearPairs() && with.pairsShort() == hand.pairsShort()) {
            return fits + "it makes no pair, and you have " + hand.pairs() + ".";
        }
        if (!hand.winningDraws().isEmpty()) {
            return Phrases.sentences(fits + "it would not " + words.win() + ".", hopes());
        }
        int after = hand.penaltyKeeping(top);
        if (after >= hand.penalty() && hasPoints()) {
            return Phrases.sentences(fits + "it would not lower your " + words.penalty() + ".", hopes());
        }
        int better = drawsBetterThan(after);
        if (better > 0) {
            return fits + words.ofUnseen(better)
                    + " would do more for your hand. Taking it would also show what you are collecting.";
        }
        return fits + "taking it would show what you are collecting. No simple count favours leaving it"
                + Phrases.JUDGEMENT;
    }

    /** What a draw from the stock could bring. */
    private String hopes() {
        String from = state.phase() == Phase.OFFER ? "When you draw, " : "From the stock, ";
        int wins = hand.winningDraws().size();
        if (wins > 0) {
            return from + words.ofUnseen(wins) + " would " + words.win() + ".";
        }
        int runs = hand.unseenThat(hand::getsPureRunWith).size();
        if (runs > 0) {
            return from + words.ofUnseen(runs) + " would give you a pure run.";
        }
        int melds = hand.meldingDraws().size();
        return melds == 0 ? "" : from + words.ofUnseen(melds) + " would make or extend a meld.";
    }

    /** The meld that holds the top card, which must be in one. */
    private String meldWith(List<Group> melds) {
        Group meld = melds.stream()
                .filter(group -> Cards.in(List.of(group)).has(top))
                .findFirst()
                .orElseThrow();
        String kind = meld.isRun() ? "run" : "set";
        return new HandFacts(view, Cards.in(List.of(meld))).wilds() > 0
                ? "a " + kind + " with a " + words.wild()
                : "the " + kind + " " + view.rules().deck.spaced(meld);
    }

    private String gain(HandFacts with) {
        int after = hand.penaltyKeeping(top);
        if (hasPoints() && after < hand.penalty()) {
            return ", and cuts your " + words.penalty() + " from " + hand.penalty() + " to " + after + knockNote(after);
        }
        int more = hand.loose + 1 - with.loose;
        return more > 1 ? ", which puts " + more + " more " + words.noun() + "s in melds" : "";
    }

    private String knockNote(int deadwood) {
        return words.isKnockGame() && deadwood <= KnockGame.of(setup).knockLimit(setup) ? ", low enough to knock" : "";
    }

    private boolean hasPoints() {
        return setup.rules.turn.has(Feature.UNEVEN_COSTS);
    }

    private boolean mayTake() {
        return Legality.allows(state, Move.TAKE);
    }

    /** In a knock game, the card that was taken may not be the discard. */
    private boolean takingWins() {
        if (!words.isKnockGame()) {
            return hand.winsWith(top);
        }
        return setup.rules.turn.has(Feature.MELD_ALL)
                        && setup.isAllMelded(view.hand().with(top))
                || keepsGin();
    }

    private boolean keepsGin() {
        for (int discard : view.hand().kinds()) {
            if (discard != top && setup.isAllMelded(view.hand().without(discard).with(top))) {
                return true;
            }
        }
        return false;
    }

    /** In Okey, a discard is on offer only when the stock is empty. */
    private boolean isLastOffer() {
        return state.phase() == Phase.OFFER && view.rules().game instanceof OkeyGame;
    }
}
