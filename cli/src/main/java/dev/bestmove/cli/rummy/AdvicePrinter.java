package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.AdviceOps;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.SeatView;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Prints the adviser's answer and a review to the terminal. */
record AdvicePrinter(Console console, PlayPrinter plays) {
    private static final int WORST_SHOWN = 3;

    static AdvicePrinter under(RummyRules rules, Console console) {
        return new AdvicePrinter(console, PlayPrinter.under(rules, console));
    }

    /** Prints the answer of {@code choose}, with up to {@code others} more choices and, if asked, their steps. */
    void chosen(AdviceOps.Chosen chosen, String bot, int others, boolean withSteps) {
        advice(chosen, bot, plays::whole);
        List<AdviceOps.Weighed> listed =
                chosen.choices().stream().limit(others + 1L).toList();
        choices(chosen, listed, this::label);
        List<ShownPlay> otherPlays = listed.stream()
                .skip(1)
                .flatMap(choice -> ShownPlay.of(choice).stream())
                .toList();
        if (withSteps) {
            for (ShownPlay play : otherPlays) {
                console.print(console.style.bold("To " + plays.label(play) + ":"));
                plays.whole(play);
            }
        } else if (!otherPlays.isEmpty()) {
            console.print("To see the steps of the other plays, add --alternatives.");
        }
        console.print(chosen.note());
    }

    /** Prints the action, and the sentences that explain it. If it is a play, {@code drawing} prints that. */
    void advice(AdviceOps.Chosen chosen, String bot, Consumer<ShownPlay> drawing) {
        String title = !bot.strip().equalsIgnoreCase("expert")
                ? "The choice of " + Words.escape(bot.strip())
                : chosen.optimal() ? "Best" : "Best, as far as can be told";
        console.print(console.style.bold(title + ": " + label(chosen.choices().get(0))));
        ShownPlay.of(chosen.choices().get(0)).ifPresent(drawing);
        console.print(chosen.why());
        chosen.obvious().ifPresent(console::print);
        chosen.otherGoal().ifPresent(console::print);
    }

    /** Prints the goal, and a table of some of the choices. */
    void choices(AdviceOps.Chosen chosen, List<AdviceOps.Weighed> listed, Function<AdviceOps.Weighed, String> labels) {
        console.print(goal(chosen.goal(), chosen.winOf()));
        List<List<String>> rows = new ArrayList<>(List.of(heading("choice", chosen.winOf(), "")));
        int places = scorePlaces(listed.stream());
        for (AdviceOps.Weighed choice : listed) {
            rows.add(row(labels.apply(choice), choice, places, choice.aboutEqual() ? equal(chosen.scale()) : ""));
        }
        console.print(TextStyle.table(rows));
    }

    /** A choice in a few words. A play is named by the tiles that leave the rack, and not by the table after it. */
    String label(AdviceOps.Weighed choice) {
        return ShownPlay.of(choice).map(plays::label).orElse(choice.action());
    }

    void review(AdviceOps.Judged review, String player) {
        int judged = review.decisions().size();
        String made = player + " made " + Words.count(review.made(), "decision");
        if (judged == 0) {
            console.print(console.style.bold(
                    made + (review.finished() ? "." : ", but the time ran out before any was judged.")));
            return;
        }
        List<AdviceOps.Decided> mistakes = review.decisions().stream()
                .filter(AdvicePrinter::isMistake)
                .sorted(Comparator.comparingDouble(decision -> -decision.cost()))
                .toList();
        console.print(console.style.bold(
                made + (review.finished() ? "" : ". There was time to judge only the first " + judged) + ", of which "
                        + (mistakes.isEmpty() ? "none" : mistakes.size())
                        + (mistakes.size() > 1 ? " seem to be mistakes." : " seems to be a mistake.")));
        console.print(goal(review.goal(), review.winOf()));
        mistakes.stream().limit(WORST_SHOWN).forEach(mistake -> mistake(mistake, review.scale()));
        List<List<String>> rows = new ArrayList<>(List.of(heading("action", review.winOf(), "cost")));
        int places = scorePlaces(review.decisions().stream().map(AdviceOps.Decided::chosen));
        for (AdviceOps.Decided decision : review.decisions()) {
            String action = decision.chosen()
                    .played()
                    .map(tiles -> "lay " + Words.count(tiles.size(), plays.noun()))
                    .orElse(decision.action());
            String cost = isMistake(decision)
                    ? cost(review.scale(), decision.cost())
                    : decision.aboutEqual() ? equal(review.scale()) : "";
            rows.add(row(decision.number() + ". " + action, decision.chosen(), places, cost));
        }
        console.print("\n" + TextStyle.table(rows));
        console.print(review.note());
    }

    private static boolean isMistake(AdviceOps.Decided decision) {
        return decision.cost() > 0 && !decision.aboutEqual();
    }

    private void mistake(AdviceOps.Decided decision, String scale) {
        String cost = cost(scale, decision.cost());
        console.print("\n"
                + console.style.bold("Action " + decision.number()
                        + switch (scale) {
                            case "cards" -> " laid " + cost + " fewer than it could";
                            case "score" -> " cost about " + cost + " points";
                            default -> " cost about " + cost + " in the chance of winning";
                        })
                + ", holding " + plays.cards(decision.hand()));
        SeatView view = decision.view();
        view.table().ifPresent(table -> plays.melds("  table: ", table));
        view.pile()
                .filter(pile -> !pile.isEmpty() && !view.phase().orElseThrow().equals("discard"))
                .ifPresent(pile -> console.print(
                        view.melded().isPresent()
                                ? "  pile, top last: " + plays.cards(pile)
                                : "  top of the pile: " + plays.cards(pile.substring(pile.lastIndexOf(' ') + 1))));
        console.print("  chosen: " + label(decision.chosen()));
        console.print("  better: " + label(decision.better()));
        ShownPlay.of(decision.better())
                .ifPresent(play -> plays.changes(play, view.table().orElse(""), "  "));
        console.print("  " + decision.why());
    }

    private String goal(String goal, String winOf) {
        return "The goal is " + GoalFlag.describe(goal, winOf, plays.noun()) + ".";
    }

    private static List<String> heading(String first, String winOf, String last) {
        return List.of(first, "wins the " + winOf, "expected score", last);
    }

    /** A table shows tenths of a point only if every score in it is known to within a point. */
    private static int scorePlaces(Stream<AdviceOps.Weighed> choices) {
        return choices.anyMatch(choice -> choice.scoreError() >= 1) ? 0 : 1;
    }

    private static List<String> row(String label, AdviceOps.Weighed choice, int places, String last) {
        String score = Words.decimal(choice.score(), places);
        return List.of(
                label, Math.round(100 * choice.win()) + "%", (Double.parseDouble(score) > 0 ? "+" : "") + score, last);
    }

    /** The number of tiles laid is exact, so two plays that lay as many are not just about equal. */
    private static String equal(String scale) {
        return scale.equals("cards") ? "lays as many" : "about equal";
    }

    private String cost(String scale, double cost) {
        return switch (scale) {
            case "cards" -> Words.count(Math.round(cost), plays.noun());
            case "score" -> Words.decimal(cost, cost < 1 ? 2 : 1);
            default -> Words.percent(cost);
        };
    }
}
