package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.GameOps;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.SeatView;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Prints the state of a deal and the results of an arena to the terminal. */
record GamePrinter(Console console, PlayPrinter faces) {
    static GamePrinter under(RummyRules rules, Console console) {
        return new GamePrinter(console, PlayPrinter.under(rules, console));
    }

    void state(GameOps.State state) {
        IntFunction<String> seats = seat -> "seat " + seat;
        if (state.over()) {
            ending(state, seats);
            standing(state, seats);
        } else {
            turn(state, seats);
        }
        state.note().ifPresent(console::print);
    }

    private void turn(GameOps.State state, IntFunction<String> seats) {
        console.print(console.style.bold("Seat " + state.turn().orElseThrow() + " is to act."));
        view(state.view().orElseThrow(), seats);
        List<String> legal = state.legal().orElseThrow();
        console.print("Legal: " + String.join(legal.get(0).startsWith("play") ? "\n       " : ", ", legal));
    }

    void view(SeatView view, IntFunction<String> names) {
        line("Indicator", view.indicator());
        line("Cut card", view.cut());
        view.upcardTerms().ifPresent(console::print);
        view.table().ifPresent(melds -> faces.melds("Table: ", melds));
        line("Pile, top last", view.pile());
        List<Integer> sizes = view.sizes().orElseThrow();
        StringJoiner others = new StringJoiner("; ", "Stock: " + view.stock().orElseThrow() + "; ", ".");
        for (int seat = 0; seat < sizes.size(); seat++) {
            String known = view.known().isPresent() ? view.known().get().get(seat) : "";
            if (view.out().orElse(List.of()).contains(seat)) {
                others.add(names.apply(seat) + " is out");
            } else if (view.misdeclared().orElse(List.of()).contains(seat)) {
                others.add(names.apply(seat) + " declared wrongly");
            } else if (view.dropped().orElse(List.of()).contains(seat)) {
                others.add(names.apply(seat) + " has dropped");
            } else if (seat != view.seat().orElseThrow()) {
                others.add(names.apply(seat) + " holds " + sizes.get(seat)
                        + (known.isEmpty() ? "" : ", with " + faces.cards(known)) + opening(view, seat));
            }
        }
        console.print(others.toString());
        boolean shut = view.opened()
                .filter(seats -> !seats.contains(view.seat().orElseThrow()))
                .isPresent();
        bySeat("Points laid", view.melded(), names);
        bySeat("Fines", view.fines(), names);
        line(shut ? "Hand, not opened" : "Hand", Optional.of(view.hand()));
        line("To be laid in this turn", view.mustLay());
        line(
                "Fined if discarded",
                view.fined().filter(cards -> !cards.isEmpty()).map(Words::spaced));
    }

    /** How another seat has opened, in a game where the size of its hand does not tell that. */
    private static String opening(SeatView view, int seat) {
        if (view.toOpen().isEmpty() || !view.opened().orElseThrow().contains(seat)) {
            return "";
        }
        return view.openedPairs().orElse(List.of()).contains(seat) ? " (opened with pairs)" : " (opened)";
    }

    private void bySeat(String title, Optional<List<Integer>> points, IntFunction<String> names) {
        StringJoiner text = new StringJoiner(", ", title + ": ", ".");
        List<Integer> all = points.orElse(List.of());
        for (int seat = 0; seat < all.size(); seat++) {
            text.add(names.apply(seat) + " " + all.get(seat));
        }
        if (all.stream().anyMatch(amount -> amount != 0)) {
            console.print(text.toString());
        }
    }

    private void line(String title, Optional<String> cards) {
        cards.ifPresent(text -> console.print(title + ": " + faces.cards(text)));
    }

    private void ending(GameOps.State state, IntFunction<String> names) {
        String how = state.how().orElseThrow();
        console.print(console.style.bold(
                "The deal is over: " + state.winner().map(names::apply).orElse("nobody") + " won " + how + "."));
        List<Integer> scores = state.scores().orElseThrow();
        for (int seat = 0; seat < scores.size(); seat++) {
            console.print("  " + names.apply(seat) + ": " + scores.get(seat) + ", holding "
                    + faces.cards(state.hands().orElseThrow().get(seat)));
            if (state.sums().isPresent()) {
                console.print("    " + state.sums().get().get(seat));
            }
        }
    }

    /** Prints where a deal leaves its match, if it has one. */
    private void standing(GameOps.State end, IntFunction<String> names) {
        end.totals()
                .ifPresent(totals -> console.print(
                        "Totals: " + totals.stream().map(Object::toString).collect(Collectors.joining(", ")) + "."));
        end.out()
                .filter(out -> !out.isEmpty())
                .ifPresent(out -> console.print(
                        "Out of the pool: " + out.stream().map(names::apply).collect(Collectors.joining(", ")) + "."));
        end.matchWinner()
                .ifPresent(
                        seat -> console.print(console.style.bold("The match is over: " + names.apply(seat) + " won.")));
    }

    void standings(GameOps.Standings all) {
        if (all.games() == 0) {
            all.note().ifPresent(console::print);
            return;
        }
        console.print(console.style.bold(Words.count(all.games(), "game") + ", on the same cards in every seat"
                + (all.undecided() > 0 ? "; nobody won " + Words.number(all.undecided()) : "") + "."));
        List<List<String>> rows =
                new ArrayList<>(List.of(List.of("bot", "wins", "win rate", "95% interval", "mean score")));
        for (int bot = 0; bot < all.bots().size(); bot++) {
            rows.add(List.of(
                    Words.escape(all.bots().get(bot)),
                    Words.number(all.wins().get(bot)),
                    Words.percent(all.winRate().get(bot)),
                    Words.percent(all.low().get(bot)) + " to "
                            + Words.percent(all.high().get(bot)),
                    meanScore(all, bot)));
        }
        console.print(TextStyle.table(rows));
        all.note().ifPresent(console::print);
    }

    /**
     * Formats a bot's mean score and its standard error. It is "none" if every game was forfeited. The error is left
     * out unless more than one round's worth of games has a score, because a round is a single sample.
     */
    private static String meanScore(GameOps.Standings all, int bot) {
        long scored =
                all.games() - all.forfeits().stream().mapToLong(Long::longValue).sum();
        if (scored == 0) {
            return "none";
        }
        String mean = TextStyle.decimal(all.meanScore().get(bot));
        return scored > all.bots().size()
                ? mean + " +/- " + TextStyle.decimal(all.scoreError().get(bot))
                : mean;
    }
}
