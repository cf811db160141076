package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.SittingOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Goal;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Table;
import dev.bestmove.rummy.View;
import dev.bestmove.rummy.rules.PenaltyRules;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Prints how a deal ended: the scores, and each hand as its melds, its lay-offs and the cards left over. */
record ShownHands(Console console, PlayPrinter printer, Deal deal) {
    void print(IntFunction<String> names) {
        String winner = deal.winner().isPresent() ? names.apply(deal.winner().getAsInt()) : "nobody";
        console.print(console.style.bold("The deal is over: " + winner + " won " + SittingOps.how(deal) + "."));
        List<String> sums = deal.sums();
        for (int seat = 0; seat < deal.scores().size(); seat++) {
            if (!deal.view(seat).out().contains(seat)) {
                console.print("  " + names.apply(seat) + ": " + deal.scores().get(seat) + ", " + hand(deal.view(seat)));
                if (!sums.isEmpty()) {
                    console.print("    " + sums.get(seat));
                }
            }
        }
    }

    private String hand(View view) {
        String holding = "holding " + printer.cards(Words.spaced(view.hand()));
        if (view.dropped().contains(view.seat())) {
            return (view.misdeclared().contains(view.seat()) ? "declared wrongly, " : "dropped, ") + holding;
        }
        // A winner whose opponents all left the deal has no hand to justify, and pays no penalty.
        if (view.hasTable() || deal.ending() == Deal.Ending.DROPS || deal.ending() == Deal.Ending.MISDECLARED) {
            return holding;
        }
        Rules rules = view.rules();
        boolean knocked = deal.ending() == Deal.Ending.KNOCK || deal.ending() == Deal.Ending.UNDERCUT;
        if (knocked && view.seat() == knocker()) {
            Table melds = knockersMelds();
            List<Card> left = new ArrayList<>(view.hand());
            melds.groups().forEach(meld -> meld.forEach(left::remove));
            Position position = view.position();
            int deadwood = left.stream().mapToInt(card -> cost(position, card)).sum();
            return parts(melds.toString(), List.of(), left, "deadwood " + deadwood);
        }
        Position.Builder position = forPoints(view);
        if (knocked && rules.tableRules().tableUse() == Rules.TableUse.EXTENDED) {
            position.table(knockersMelds());
        }
        Play play = Rummy.solve(position.build());
        List<Meld> own = new ArrayList<>();
        List<Card> laidOff = new ArrayList<>();
        for (Meld meld : play.melds()) {
            if (meld.places().stream().allMatch(Meld.Place::fromHand)) {
                own.add(meld);
            } else {
                meld.places().stream().filter(Meld.Place::fromHand).forEach(place -> laidOff.add(place.card()));
            }
        }
        String cost = rules.knockRules().knocks()
                ? "deadwood " + play.penalty()
                : rules.deckRules().wilds() == Rules.Wilds.INDICATOR ? "" : "penalty " + play.penalty();
        return parts(Table.of(rules, own).toString(), laidOff, play.left(), cost);
    }

    private String parts(String melds, List<Card> laidOff, List<Card> left, String cost) {
        StringJoiner parts = new StringJoiner("; ");
        parts.add(melds.isEmpty() ? "no melds" : "melds " + printer.cards(melds));
        if (!laidOff.isEmpty()) {
            parts.add("laid off " + printer.cards(Words.spaced(laidOff)));
        }
        if (!left.isEmpty()) {
            parts.add("left " + printer.cards(Words.spaced(left)) + (cost.isEmpty() ? "" : " (" + cost + ")"));
        }
        return parts.toString();
    }

    /** The cards seen are left out, because the knocker's melds may have some of them. */
    private static Position.Builder forPoints(View view) {
        return view.position().toBuilder().seen("").goal(Goal.POINTS).lookAhead(false);
    }

    private static int cost(Position position, Card card) {
        PenaltyRules rules = position.rules().penaltyRules();
        return position.isWild(card)
                ? rules.wildCost()
                : rules.costs()
                        .get(Math.max(1, Math.min(card.rank(), rules.costs().size())) - 1);
    }

    private int knocker() {
        int winner = deal.winner().orElseThrow();
        return deal.ending() == Deal.Ending.UNDERCUT ? 1 - winner : winner;
    }

    /** The melds that the knock named, or else the knocker's best melds. */
    private Table knockersMelds() {
        View view = deal.view(knocker());
        List<Action> actions = deal.actions();
        String knock = actions.get(actions.size() - 1).toString();
        return knock.contains(":")
                ? view.rules().table(knock.substring(knock.indexOf(':') + 1))
                : Table.of(view.rules(), Rummy.solve(forPoints(view).build()).melds());
    }
}
