package dev.bestmove.rummy.reasons;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Explains which card to discard. Each method that returns a sentence returns an empty one if it would be untrue. */
final class DiscardReasons {
    private final SeatView view;
    private final Setup setup;
    private final Phrases words;

    DiscardReasons(SeatView view) {
        this.view = view;
        setup = view.setup();
        words = new Phrases(view);
    }

    /**
     * The loose card that costs the most. Of equal cards, it is the one with the fewest partners in the hand. A wild
     * card and the hand's only pure run are kept if possible.
     */
    int obvious() {
        record Option(int card, boolean wild, boolean noPureRun, int cost, int penalty, int partners) {}
        return IntStream.of(view.hand().kinds())
                .filter(card -> Legality.allows(view.state(), Move.discard(card)))
                .mapToObj(card -> {
                    HandFacts kept = keptAfter(card);
                    return new Option(
                            card,
                            setup.wilds.isWild(card),
                            kept.lacksPureRun(),
                            kept.looseCost(),
                            kept.penalty(),
                            Math.min(
                                    isSpareCopy(card) ? 1 : Integer.MAX_VALUE,
                                    2 * partners(card, kept.cards).size()));
                })
                .min(Comparator.comparing(Option::wild)
                        .thenComparing(Option::noPureRun)
                        .thenComparingInt(Option::cost)
                        .thenComparingInt(Option::penalty)
                        .thenComparingInt(Option::partners)
                        .thenComparingInt(option -> -Cell.rank(option.card())))
                .orElseThrow()
                .card();
    }

    /** Explains a discard without comparing it with another. */
    String alone(int card) {
        HandFacts kept = keptAfter(card);
        String safe = new DiscardRisk(view, card).whySafe();
        return Phrases.sentences(role(card, kept), safe.isEmpty() ? deadWait(card) : safe, prospects(kept));
    }

    /** Up to {@code limit} sentences that favour discarding {@code card} over {@code other}, the weightiest first. */
    String advantages(int card, int other, int limit) {
        HandFacts kept = keptAfter(card);
        HandFacts instead = keptAfter(other);
        String shape = first(
                () -> morePairs(kept, instead, other),
                () -> moreWins(kept, instead, other),
                () -> morePureRuns(kept, instead, other),
                () -> fewerLoose(kept, instead, other),
                () -> moreMelds(kept, instead, other));
        String dead = deadWait(other).isEmpty() ? deadWait(card) : "";
        String safer = safer(card, other);
        if (shape.isEmpty() && !safer.isEmpty() && safer.equals(new DiscardRisk(view, other).whyWanted())) {
            // That sentence is only about the other card, so it needs the conclusion.
            safer = "Keep " + words.name(other) + ": " + Character.toLowerCase(safer.charAt(0)) + safer.substring(1);
        }
        List<String> found = Stream.of(shape, safer, dead)
                .filter(sentence -> !sentence.isEmpty())
                .limit(limit)
                .toList();
        return found.isEmpty()
                ? first(
                        () -> spareCopy(card, other),
                        () -> betterPartners(card, other),
                        () -> moreRoom(card, other),
                        () -> fewerWays(card, other))
                : Words.spaced(found);
    }

    /** The first sentence that favours {@code card} because other players are less likely to use it. */
    String safer(int card, int other) {
        DiscardRisk risk = new DiscardRisk(view, card);
        DiscardRisk otherRisk = new DiscardRisk(view, other);
        if (risk.isWild() || risk.wanted() > otherRisk.wanted()) {
            return "";
        }
        return first(
                () -> otherRisk.wanted() > risk.wanted() ? otherRisk.whyWanted() : "",
                () -> otherRisk.ways() > 0 && !risk.whySafe().isEmpty() ? risk.whySafe() : "",
                () -> otherRisk.ways() > 0 && otherRisk.whyUnwanted().isEmpty() ? risk.whyUnwanted() : "");
    }

    /** Compares the numbers of melds that other players could make with two cards. */
    String fewerWays(int card, int other) {
        DiscardRisk risk = new DiscardRisk(view, card);
        DiscardRisk otherRisk = new DiscardRisk(view, other);
        return !risk.isWild() && risk.wanted() <= otherRisk.wanted() && risk.ways() < otherRisk.ways()
                ? words.name(card) + " is less likely to help anybody: it fits "
                        + Words.count(risk.ways(), "meld") + " that others could still make, and "
                        + words.name(other) + " fits " + otherRisk.ways() + "."
                : "";
    }

    /** Compares two discards when nothing that is counted here favours {@code card}, and admits that. */
    String close(int card, int other) {
        HandFacts kept = keptAfter(card);
        HandFacts instead = keptAfter(other);
        int draws = kept.meldingDraws().size();
        boolean sameShape = kept.loose == instead.loose
                && kept.wilds() == instead.wilds()
                && kept.lacksPureRun() == instead.lacksPureRun()
                && draws == instead.meldingDraws().size()
                && kept.winningDraws().size() == instead.winningDraws().size();
        if (sameShape && leaves(kept).equals(leaves(instead))) {
            return "Discarding " + words.name(card) + " or " + words.name(other)
                    + " does the same for your melds: either leaves " + leaves(kept) + ", and " + words.ofUnseen(draws)
                    + " would make or extend a meld.";
        }
        if (sameShape && words.isKnockGame() && kept.penalty() > instead.penalty() && isEarly()) {
            return Phrases.sentences(
                    role(card, kept),
                    "Discarding " + words.name(other)
                            + " would leave less deadwood but no more useful draws, and this early"
                            + " in the deal, deadwood matters less than melds.");
        }
        return Phrases.sentences(
                role(card, kept), "No simple count favours it over " + words.name(other) + Phrases.JUDGEMENT);
    }

    /** Whether at least three quarters of the stock are left. */
    private boolean isEarly() {
        return 4 * view.state().stock() >= 3 * firstStock();
    }

    /** Whether at most half of the stock is left. */
    boolean isLate() {
        return 2 * view.state().stock() <= firstStock();
    }

    private int firstStock() {
        return setup.rules.all.size() - setup.players * setup.rules.dealt - 1;
    }

    /** What a hand is worth, to follow "leaves". */
    private String leaves(HandFacts kept) {
        if (setup.rules.turn.has(Feature.UNEVEN_COSTS) && setup.rules.turn.pureRuns() == 0) {
            return words.penalty() + " of " + kept.penalty();
        }
        return kept.loose == 0 ? "every " + words.noun() + " in a meld" : words.count(kept.loose) + " outside melds";
    }

    /** What the card does for the hand, and what the hand is worth without it. */
    private String role(int card, HandFacts kept) {
        String name = words.name(card);
        String leaves = leaves(kept);
        if (setup.wilds.isWild(card) || kept.meldsWith(card)) {
            return "Discarding " + name + " leaves " + leaves + ".";
        }
        String role = isSpareCopy(card)
                ? " is a spare copy"
                : kept.wilds() == 0 && partners(card, kept.cards).isEmpty()
                        ? " goes with nothing else in your hand"
                        : " adds nothing to your melds";
        return name + role + ", and discarding it leaves " + leaves + ".";
    }

    /** What the next draw could bring. */
    String prospects(HandFacts kept) {
        Cards wins = kept.winningDraws();
        if (!wins.isEmpty()) {
            String start = kept.isNearPairs() ? "You have " + kept.pairs() + ", and " : "Then ";
            return start + words.ofUnseen(wins.size()) + " would " + words.win() + words.inBrackets(wins) + ".";
        }
        if (kept.lacksPureRun()) {
            Cards runs = kept.unseenThat(kept::getsPureRunWith);
            return "You still need a pure run"
                    + (runs.isEmpty()
                            ? "."
                            : ", and " + words.ofUnseen(runs.size()) + " would make one" + words.inBrackets(runs)
                                    + ".");
        }
        return kept.isNearPairs()
                ? "You have " + kept.pairs() + "."
                : "Then " + words.ofUnseen(kept.meldingDraws().size()) + " would make or extend a meld.";
    }

    private String moreWins(HandFacts kept, HandFacts instead, int other) {
        return more(kept.winningDraws(), instead.winningDraws(), other, words.win());
    }

    private String morePairs(HandFacts kept, HandFacts instead, int other) {
        return kept.isNearPairs() && kept.pairsShort() < instead.pairsShort()
                ? "Discarding " + words.name(other) + " would break a pair. " + prospects(kept)
                : "";
    }

    private String morePureRuns(HandFacts kept, HandFacts instead, int other) {
        if (!instead.lacksPureRun()) {
            return "";
        }
        return kept.lacksPureRun()
                ? more(
                        kept.unseenThat(kept::getsPureRunWith),
                        instead.unseenThat(instead::getsPureRunWith),
                        other,
                        "make a pure run")
                : "Discarding " + words.name(other) + " would break your only pure run.";
    }

    private String fewerLoose(HandFacts kept, HandFacts instead, int other) {
        return kept.loose < instead.loose
                ? "This leaves " + words.count(kept.loose) + " outside melds, and discarding " + words.name(other)
                        + " would leave " + instead.loose + "."
                : "";
    }

    /** A hand that has just broken a meld has many draws that mend it, so it must not be praised for them. */
    private String moreMelds(HandFacts kept, HandFacts instead, int other) {
        return kept.loose > instead.loose
                ? ""
                : more(kept.meldingDraws(), instead.meldingDraws(), other, "make or extend a meld");
    }

    /** Such as "Keep 9C, which waits for JC: with it, 2 unseen cards would give you gin, and without it only 1." */
    private String more(Cards draws, Cards instead, int other, String effect) {
        if (draws.size() <= instead.size()) {
            return "";
        }
        Cards gained = draws.minus(instead);
        // With a wild card in the hand, a draw may help only by freeing it, and the card kept does not wait for that.
        boolean named = gained.kinds().length <= Phrases.MAX_NAMED
                && IntStream.of(MeldWays.faces(setup, gained).kinds()).allMatch(partners(other, gained)::has);
        String keep = "Keep " + (view.hand().count(other) > 1 ? "your extra " : "") + words.name(other)
                + (named ? ", which waits for " + words.list(gained, "or") : "");
        return keep + ": with it, " + Words.count(draws.size(), "unseen " + words.noun()) + " would " + effect
                + ", and without it " + (instead.isEmpty() ? "none" : "only " + instead.size()) + ".";
    }

    /** Such as "KD and QD wait for JD, which is already in the pile." */
    private String deadWait(int card) {
        int face = setup.wilds.face(card);
        HandFacts kept = keptAfter(card);
        if (face == Cell.JOKER || kept.meldsWith(card)) {
            return "";
        }
        Cards held = MeldWays.faces(setup, kept.cards);
        Cards loose = MeldWays.faces(setup, kept.looseCards());
        Cards partners = Cards.NONE;
        Cards awaited = Cards.NONE;
        for (Cards way : MeldWays.of(setup, face)) {
            Cards missing = way.minus(loose);
            if (missing.size() == 1 && way.size() > 1) {
                partners = partners.plus(way.minus(missing));
                awaited = awaited.plus(missing.minus(awaited));
            }
        }
        Cards needed = MeldWays.cards(setup, awaited);
        if (awaited.isEmpty()
                || !MeldWays.common(awaited, held).isEmpty()
                || !MeldWays.common(needed, view.unseen()).isEmpty()) {
            return "";
        }
        boolean inPile = MeldWays.common(
                        needed, view.gone().minus(Cards.of(view.state().pile().cells())))
                .isEmpty();
        return words.list(MeldWays.cards(setup, partners).with(card), "and") + " wait for " + words.list(needed, "or")
                + (needed.size() == 1 ? ", which is already " : ", which are already ")
                + (inPile ? "in the pile." : "gone.");
    }

    private String spareCopy(int card, int other) {
        return isSpareCopy(card) && !isSpareCopy(other) && !keptAfter(card).meldsWith(card)
                ? words.name(card) + " is a spare copy, and keeping " + words.name(other) + " gives you one more "
                        + words.noun() + " to build on."
                : "";
    }

    /** With a wild card in the hand, almost any draw makes a meld, so this compares the cards' partners instead. */
    private String betterPartners(int card, int other) {
        HandFacts plain = new HandFacts(view, setup.withoutWilds(view.hand()));
        Cards loose = plain.looseCards();
        if (!loose.has(card)
                || !loose.has(other)
                || !plain.livePartners(card, loose).isEmpty()) {
            return "";
        }
        Cards partners = plain.livePartners(other, loose);
        return partners.isEmpty()
                ? ""
                : "Keep " + words.name(other) + ": it could form a meld with " + words.list(partners, "or") + ", while "
                        + words.name(card) + " has no free partner.";
    }

    /** Compares the melds that the two cards could still join, if neither is in one now. */
    private String moreRoom(int card, int other) {
        if (setup.wilds.isWild(card)
                || setup.wilds.isWild(other)
                || keptAfter(card).meldsWith(card)) {
            return "";
        }
        Cards within = MeldWays.faces(setup, view.hand().plus(view.unseen()));
        long room = room(card, within);
        long otherRoom = room(other, within);
        return otherRoom > room
                ? "Keep " + words.name(other) + ", which has more room to grow: it fits "
                        + Words.count(otherRoom, "meld")
                        + " that you could still make, and " + words.name(card) + " fits "
                        + (room == 0 ? "none" : room) + "."
                : "";
    }

    private long room(int card, Cards within) {
        return MeldWays.of(setup, setup.wilds.face(card)).stream()
                .filter(way -> way.minus(within).isEmpty())
                .count();
    }

    private boolean isSpareCopy(int card) {
        return view.hand().count(card) > 1 && !setup.wilds.isWild(card);
    }

    /** The faces in a hand that share a smallest meld with a card. */
    private Cards partners(int card, Cards hand) {
        int face = setup.wilds.face(card);
        return face == Cell.JOKER
                ? Cards.NONE
                : MeldWays.common(
                        MeldWays.faces(setup, hand),
                        MeldWays.of(setup, face).stream().reduce(Cards.NONE, Cards::plus));
    }

    private HandFacts keptAfter(int card) {
        return new HandFacts(view, view.hand().without(card));
    }

    @SafeVarargs
    private static String first(Supplier<String>... sentences) {
        for (Supplier<String> supplier : sentences) {
            String sentence = supplier.get();
            if (!sentence.isEmpty()) {
                return sentence;
            }
        }
        return "";
    }
}
