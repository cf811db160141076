package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.AppOps;
import dev.bestmove.api.rummy.RummyOps;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints plays and advice to the terminal. */
record PlayPrinter(Console console, String noun) {
    private static final int HELPS_SHOWN = 8;
    private static final int MAX_NAMED = 8;
    private static final int LINE_WIDTH = 80;
    private static final int KIND_WIDTH = 10;

    /** The pattern of what stands between two melds. */
    private static final String BAR = " \\| ";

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

    /** Adds colour to cards or melds that are given in the protocol's notation. */
    String cards(String text) {
        return Stream.of(text.split(BAR, -1))
                .map(meld -> cards(meld.isEmpty() ? List.of() : List.of(meld.split(" ", -1))))
                .collect(Collectors.joining(" | "));
    }

    /** Prints melds after a title. A long list goes on several lines, which break between melds. */
    void melds(String title, String melds) {
        String start = title;
        String line = "";
        for (String meld : melds.split(BAR, -1)) {
            if (!line.isEmpty() && (start + line + " | " + meld).length() > LINE_WIDTH) {
                console.print(start + cards(line));
                start = " ".repeat(title.length());
                line = "";
            }
            line += (line.isEmpty() ? "" : " | ") + meld;
        }
        console.print(start + cards(line));
    }

    void solution(RummyOps.Solution play) {
        console.print(console.style.bold((play.laid() > 0
                                ? "Lay " + Words.count(play.laid(), noun)
                                : play.optimal() ? "Nothing can be laid" : "No play was found")
                        + "; penalty " + play.penalty() + ".")
                + verdict(play.knock(), play.verdict()));
        whole(ShownPlay.of(play));
        play.opening().filter(opening -> play.laid() == 0).ifPresent(this::shortOpening);
        if (!play.optimal()) {
            console.print(LATE);
        }
        play.alternatives().ifPresent(this::alternatives);
    }

    /** Prints each group of a sorted hand on its own line, after its kind. */
    void arranged(AppOps.Arranged hand) {
        for (int i = 0; i < hand.groups().size(); i++) {
            String kind = hand.kinds().get(i);
            console.print(kind
                    + " ".repeat(KIND_WIDTH - kind.length())
                    + cards(hand.groups().get(i)));
        }
        if (hand.groups().isEmpty()) {
            console.print("The hand is empty.");
        }
        if (!hand.optimal()) {
            console.print(LATE);
        }
    }

    /** A play in a few words, without colour. It names the cards laid, or those kept if they are few and the others many. */
    String label(ShownPlay play) {
        if (play.played().size() <= MAX_NAMED) {
            return "lay " + Words.spaced(play.played());
        }
        String count = Words.count(play.played().size(), noun);
        if (play.left().isEmpty()) {
            return "lay all " + count;
        }
        return play.left().size() + MAX_NAMED / 2 < play.played().size()
                ? "lay " + count + ", keeping " + Words.spaced(play.left())
                : "lay " + Words.spaced(play.played());
    }

    /** Prints the steps of a play, every meld with the cards from the hand marked, and the cards left. */
    void whole(ShownPlay play) {
        steps(play, "");
        if (!play.melds().isEmpty()) {
            console.print(play.played().isEmpty() ? "Melds:" : "Melds, with [" + noun + "s from the hand]:");
        }
        IntStream.range(0, play.melds().size()).forEach(index -> console.print("  " + marked(play, index)));
        console.print("Left in hand: " + cards(play.left()));
    }

    /** Prints the steps of a play, and only those melds that were not on the table before. It tells nothing of the hand. */
    void changes(ShownPlay play, String before, String indent) {
        steps(play, indent);
        List<String> unchanged = new ArrayList<>(List.of(before.split(BAR, -1)));
        console.print(indent + "New and changed melds, with [" + noun + "s from the hand]:");
        for (int index = 0; index < play.melds().size(); index++) {
            if (!play.fromHand().get(index).isEmpty()
                    || !unchanged.remove(Words.spaced(play.melds().get(index)))) {
                console.print(indent + "  " + marked(play, index));
            }
        }
    }

    private void steps(ShownPlay play, String indent) {
        for (int i = 0; i < play.steps().size(); i++) {
            console.print(indent + "  " + (i + 1) + ". " + play.steps().get(i));
        }
    }

    private String marked(ShownPlay play, int index) {
        List<String> meld = play.melds().get(index);
        List<Integer> fromHand = play.fromHand().get(index);
        return IntStream.range(0, meld.size())
                .mapToObj(i ->
                        fromHand.contains(i) ? "[" + console.style.bold(card(meld.get(i))) + "]" : card(meld.get(i)))
                .collect(Collectors.joining(" "));
    }

    /** Prints the melds and the pairs of a rack that does not open. */
    private void shortOpening(RummyOps.Opening opening) {
        groups("Best melds: ", opening.melds().orElse(List.of()));
        groups("Pairs: ", opening.pairGroups().orElse(List.of()));
    }

    private void groups(String title, List<List<String>> groups) {
        if (!groups.isEmpty()) {
            melds(title, groups.stream().map(Words::spaced).collect(Collectors.joining(" | ")));
        }
    }

    private void alternatives(List<RummyOps.Alternative> others) {
        console.print(others.isEmpty() ? "No other play was found." : "Other plays, best first:");
        for (RummyOps.Alternative other : others) {
            console.print("  Lay " + cards(other.played()) + "; penalty " + other.penalty() + extras(other) + ".");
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
                + (beforeDraw
                                && advice.win().isEmpty()
                                && advice.choices().get(0).score().isEmpty()
                        ? ""
                        : verdict(advice.knock(), advice.verdict()))
                + " Unseen: "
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

    private static String extras(RummyOps.Alternative play) {
        return play.points().map(points -> ", scoring " + points).orElse("")
                + play.fine().map(fine -> ", with a fine of " + fine).orElse("");
    }

    /** An option in a game where melds are laid before a discard. A take is followed by its steps. */
    private String layingOption(RummyOps.Option option, double score) {
        String card = option.card().map(this::card).orElse("nothing");
        String verdict = option.verdict().map(". "::concat).orElse("");
        if (option.play().isEmpty()) {
            return "draw blind: score " + TextStyle.decimal(score) + " expected" + helps(option);
        }
        RummyOps.Alternative play = option.play().get();
        String result = "penalty " + play.penalty() + extras(play);
        if (option.count().isEmpty()) {
            return (play.laid() > 0 ? "lay " + Words.count(play.laid(), noun) + " and " : "") + "discard " + card + ": "
                    + result
                    + (verdict.isEmpty()
                            ? "; score " + TextStyle.decimal(score) + " expected after the next draw"
                            : verdict)
                    + helps(option);
        }
        return (option.count().get() > 1 ? "take " + option.count().get() + ", down to " : "take ") + card + ": score "
                + Math.round(score) + " (" + result + ")" + verdict + "\n     "
                + play.steps().stream().map(RummyOps.Instruction::text).collect(Collectors.joining("; "));
    }

    private String option(RummyOps.Option option) {
        if (option.score().isPresent()) {
            return layingOption(option, option.score().get());
        }
        String card = option.card().map(this::card).orElse("nothing");
        if (option.verdict().isPresent()) {
            return (option.action().equals("take") ? "take the upcard and discard " : "discard ") + card + ". "
                    + option.verdict().get();
        }
        String pairs =
                option.fromPairs().map(away -> "; " + away + " from all pairs").orElse("");
        return switch (option.action()) {
            case "wait" ->
                "a draw of " + card + " (" + Words.percent(option.chance()) + ") lays "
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
                : "\n     " + Words.percent(option.chance()) + " of draws help: "
                        + helps.stream()
                                .limit(HELPS_SHOWN)
                                .map(help -> card(help.card()) + " " + Words.percent(help.chance()))
                                .collect(Collectors.joining(", "))
                        + (helps.size() > HELPS_SHOWN ? " and " + (helps.size() - HELPS_SHOWN) + " more" : "");
    }
}
