package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.RummyOps;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints plays and advice to the terminal. */
record PlayPrinter(Console console, String noun) {
    private static final int HELPS_SHOWN = 8;
    private static final String LATE = "The time ran out, so this may not be the best.";

    static PlayPrinter under(RummyRules rules, Console console) {
        return new PlayPrinter(console, RummyRules.noun(rules.rules()));
    }

    /** A card in the colour of the suit that it plays as. */
    private String card(String name) {
        int tile = "rbkogpwcy".indexOf(name.charAt(name.indexOf('=') + 1));
        int suit = "HDSCKTP".indexOf(name.charAt(name.length() - 1));
        return console.style.colour(
                tile >= 0 ? "352647186".charAt(tile) - '0' : suit >= 0 ? "3624645".charAt(suit) - '0' : 7, name);
    }

    String cards(List<String> names) {
        return names.isEmpty() ? "nothing" : names.stream().map(this::card).collect(Collectors.joining(" "));
    }

    void solution(RummyOps.Solution play) {
        console.print(console.style.bold((play.laid() > 0
                                ? "Lay " + Words.count(play.laid(), noun)
                                : play.optimal() ? "Nothing can be laid" : "No play was found")
                        + "; penalty " + play.penalty() + ".")
                + verdict(play.knock(), play.verdict()));
        for (int i = 0; i < play.steps().size(); i++) {
            console.print("  " + (i + 1) + ". " + play.steps().get(i).text());
        }
        if (!play.melds().isEmpty()) {
            console.print(play.laid() > 0 ? "Melds, with [" + noun + "s from the hand]:" : "Melds:");
        }
        for (int m = 0; m < play.melds().size(); m++) {
            List<String> meld = play.melds().get(m);
            List<Integer> fromHand = play.fromHand().get(m);
            console.print(IntStream.range(0, meld.size())
                    .mapToObj(i -> fromHand.contains(i)
                            ? "[" + console.style.bold(card(meld.get(i))) + "]"
                            : card(meld.get(i)))
                    .collect(Collectors.joining(" ", "  ", "")));
        }
        console.print("Left in hand: " + cards(play.left()) + (play.optimal() ? "" : "\n" + LATE));
        play.alternatives().ifPresent(this::alternatives);
    }

    private void alternatives(List<RummyOps.Alternative> others) {
        console.print(others.isEmpty() ? "No other play was found." : "Other plays, best first:");
        for (RummyOps.Alternative other : others) {
            console.print("  Lay " + cards(other.played()) + "; penalty " + other.penalty() + ".");
            other.steps().forEach(step -> console.print("    " + step.text()));
        }
    }

    private static String verdict(Optional<Boolean> knock, Optional<String> verdict) {
        return verdict.or(() -> knock.map(may -> may ? "You may knock." : "You cannot knock."))
                .map(" "::concat)
                .orElse("");
    }

    /** Prints advice. If the rules describe whole games, it points to the adviser for those. */
    void advice(RummyOps.Choices advice, boolean wholeGames) {
        // Nobody may knock before drawing, so it is the choice of taking that says whether a knock can follow.
        boolean beforeDraw =
                advice.choices().stream().anyMatch(option -> option.action().equals("draw"));
        console.print(console.style.bold("The hand lays " + Words.count(advice.laid(), noun) + ", with penalty "
                        + advice.penalty() + ".")
                + (beforeDraw && advice.win().isEmpty() ? "" : verdict(advice.knock(), advice.verdict())) + " Unseen: "
                + Words.count(advice.unseen(), noun) + ".");
        if (advice.win().equals(Optional.of("big-gin"))) {
            console.print("Lay them all, and discard nothing.");
            return;
        }
        for (int i = 0; i < advice.choices().size(); i++) {
            String number = Integer.toString(i + 1);
            console.print(Words.padding(number, 3) + number + ". "
                    + option(advice.choices().get(i)));
        }
        if (advice.choices().isEmpty() && advice.optimal()) {
            console.print("No single draw would lay more.");
        }
        advice.note().ifPresent(console::print);
        if (wholeGames) {
            console.print(
                    "This looks only one draw ahead. In a game, follow rummy choose, which takes the same flags.");
        }
    }

    private String option(RummyOps.Option option) {
        String card = option.card().map(this::card).orElse("nothing");
        if (option.verdict().isPresent()) {
            return (option.action().equals("take") ? "take the upcard and discard " : "discard ") + card + ". "
                    + option.verdict().get();
        }
        String pairs =
                option.fromPairs().map(away -> "; " + away + " from all pairs").orElse("");
        return switch (option.action()) {
            case "wait" ->
                "a draw of " + card + " (" + TextStyle.percent(option.chance()) + ") lays "
                        + Words.count(option.helps().get(0).laid(), noun);
            case "take" ->
                "take the upcard and discard " + card + ": penalty " + (int) option.expected() + pairs
                        + (option.knock().orElse(false) ? ", and you may then knock" : "");
            default ->
                (option.card().isPresent() ? "discard " + card : "draw blind") + ": penalty " + option.penalty()
                        + " now, " + TextStyle.decimal(option.expected()) + " expected" + pairs + helps(option);
        };
    }

    private String helps(RummyOps.Option option) {
        List<RummyOps.Help> helps = option.helps();
        return helps.isEmpty()
                ? ""
                : "\n     " + TextStyle.percent(option.chance()) + " of draws help: "
                        + helps.stream()
                                .limit(HELPS_SHOWN)
                                .map(help -> card(help.card()) + " " + TextStyle.percent(help.chance()))
                                .collect(Collectors.joining(", "))
                        + (helps.size() > HELPS_SHOWN ? " and " + (helps.size() - HELPS_SHOWN) + " more" : "");
    }
}
