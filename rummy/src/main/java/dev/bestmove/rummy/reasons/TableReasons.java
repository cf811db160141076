package dev.bestmove.rummy.reasons;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.steps.Turn;
import java.util.stream.IntStream;

/** Explains what to lay on a shared table, and what to hold back. It counts tiles, and leaves naming them to the steps. */
final class TableReasons implements PhaseReasons {
    /** An opponent with this many tiles or fewer may well go out in their next turn. */
    private static final int FEW_TILES = 4;

    private final SeatView view;
    private final PublicState state;
    private final Setup setup;
    private final Objective goal;
    private final Phrases words;
    private final Move obvious;

    /** The tiles that the obvious move lays. */
    private final Cards most;

    TableReasons(SeatView view, Objective goal) {
        this.view = view;
        this.goal = goal;
        state = view.state();
        setup = view.setup();
        words = new Phrases(view);
        Turn turn = setup.solve(view.atTable(view.hand()));
        most = Cards.of(turn.played());
        obvious = turn.laid() > 0 ? Move.play(turn.melds()) : state.stock() > 0 ? Move.DRAW : Move.PASS;
    }

    @Override
    public Move obvious() {
        return obvious;
    }

    @Override
    public boolean isObvious(Move move) {
        return move.kind() == obvious.kind()
                && (move.kind() != Kind.PLAY || view.laidBy(move).equals(most));
    }

    @Override
    public String why(Move advised) {
        if (most.isEmpty()) {
            return nothingToLay();
        }
        Cards laid = advised.kind() == Kind.PLAY ? view.laidBy(advised) : Cards.NONE;
        if (laid.size() == view.hand().size()) {
            return "This empties your rack and wins the deal.";
        }
        if (most.size() == view.hand().size()) {
            return "This passes up a play that empties your rack and wins the deal.";
        }
        if (state.stock() == 0 && isSurelyLowest(laid)) {
            return "The pool is empty, so the lowest rack wins if everybody passes. "
                    + (laid.isEmpty() ? "Yours is" : "This leaves you") + " " + Words.count(rackAfter(laid), "point")
                    + ", and nobody else can have so few now.";
        }
        return laid.size() == most.size() || rackAfter(laid) < rackAfter(most) ? laying(laid) : holdingBack(laid);
    }

    private String nothingToLay() {
        String so = state.stock() > 0 ? ", so draw." : ", and the pool is empty, so pass.";
        return state.hasOpened(view.seat())
                ? "None of your " + words.noun() + "s can be laid" + so
                : "You cannot make melds worth " + setup.rules.turn.opening() + " to open with" + so;
    }

    private String laying(Cards laid) {
        String cut = "cuts your rack from " + rackAfter(Cards.NONE) + " to " + Words.count(rackAfter(laid), "point");
        if (laid.size() < most.size()) {
            return "This " + cut + ". Laying the most " + words.noun() + "s would leave " + rackAfter(most) + ".";
        }
        if (goal != Objective.CARDS && smallestRack() <= FEW_TILES) {
            return threat() + ", so get rid of points now: this " + cut + ".";
        }
        return "This " + verb() + words.count(laid.size()) + ", the most that you can lay, and " + cut + ".";
    }

    private String holdingBack(Cards laid) {
        int held = most.size() - laid.size();
        String risk = "If somebody goes out first, your rack costs " + Words.count(rackAfter(laid), "point")
                + " instead of " + rackAfter(most) + ".";
        Cards spared = most.minus(laid);
        boolean onlyWilds = setup.withoutWilds(spared).isEmpty();
        String what;
        if (onlyWilds) {
            what = (laid.isEmpty() ? "Keep" : "This " + verb() + words.count(laid.size()) + " and keeps") + " your "
                    + words.wild() + (spared.size() > 1 ? "s" : "") + " for going out later.";
        } else if (laid.isEmpty() && opensOnlyWithWilds()) {
            what = "You could open only by spending a " + words.wild() + ", which you could use for going out later.";
        } else if (laid.isEmpty()) {
            what = "You could lay " + words.count(held) + ", but " + others() + " could build on "
                    + (held == 1 ? "it" : "them")
                    + (state.stock() > 0 ? ", and a draw may help you to lay your whole rack in one turn." : ".");
        } else if (highestCost(setup.withoutWilds(spared)) < lowestCost(laid)) {
            what = "This " + verb() + words.count(laid.size()) + " of a possible " + most.size()
                    + ": it gets rid of the high ones, and keeps the low ones from " + others() + ".";
        } else {
            what = "This " + verb() + words.count(laid.size()) + " of a possible " + most.size() + ", which gives "
                    + others() + " less to build on.";
        }
        String others = smallestRack() <= FEW_TILES
                ? threat() + whyStuck() + "."
                : (setup.players == 2 ? "Your opponent still has " : "Every opponent still has at least ")
                        + words.count(smallestRack()) + ".";
        // In a view that was typed with no sizes, the other racks are only assumed to be as they were dealt.
        boolean assumed = state.last() == null && smallestRack() == setup.rules.dealt;
        return Phrases.sentences(what, assumed ? "" : others, rackAfter(laid) > rackAfter(most) ? risk : "");
    }

    /** Why holding back can pay against a nearly empty rack. A player who has not opened cannot use the table. */
    private String whyStuck() {
        boolean opened = IntStream.range(0, setup.players)
                .anyMatch(seat -> seat != view.seat() && state.size(seat) == smallestRack() && state.hasOpened(seat));
        return opened
                ? ", but a player who has opened and still holds a " + words.noun()
                        + " probably cannot place it yet, and what you lay could give it a place"
                : ", but has not opened yet";
    }

    private boolean opensOnlyWithWilds() {
        return !state.hasOpened(view.seat())
                && setup.solve(view.atTable(setup.withoutWilds(view.hand()))).laid() == 0;
    }

    private int highestCost(Cards tiles) {
        return IntStream.of(tiles.kinds()).map(setup.wilds::cost).max().orElseThrow();
    }

    private int lowestCost(Cards tiles) {
        return IntStream.of(tiles.kinds()).map(setup.wilds::cost).min().orElseThrow();
    }

    private String others() {
        return setup.players == 2 ? "your opponent" : "the others";
    }

    private String verb() {
        return state.hasOpened(view.seat()) ? "lays " : "opens with ";
    }

    private String threat() {
        return (setup.players == 2 ? "Your opponent" : "An opponent") + " has only " + words.count(smallestRack())
                + " left";
    }

    /** What the rack would cost if the deal ended after these tiles were laid. */
    private int rackAfter(Cards laid) {
        return setup.rules.turn.capped(setup.cost(view.hand().minus(laid)));
    }

    private int smallestRack() {
        return IntStream.range(0, setup.players)
                .filter(seat -> seat != view.seat())
                .map(state::size)
                .min()
                .orElseThrow();
    }

    /** Whether the rack would cost less than the cheapest tiles that the smallest other rack could hold. */
    private boolean isSurelyLowest(Cards laid) {
        int cheapest = IntStream.of(
                        view.rules().all.minus(view.hand()).minus(state.shown()).cells())
                .map(setup.wilds::cost)
                .sorted()
                .limit(smallestRack())
                .sum();
        return rackAfter(laid) < setup.rules.turn.capped(cheapest);
    }
}
