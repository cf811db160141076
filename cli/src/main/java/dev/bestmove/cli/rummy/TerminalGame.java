package dev.bestmove.cli.rummy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.rummy.AdviceOps;
import dev.bestmove.api.rummy.BotChoice;
import dev.bestmove.api.rummy.GameOps;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.SeatView;
import dev.bestmove.api.rummy.SittingOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Hand;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.Table;
import dev.bestmove.rummy.View;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** A game in the terminal. A person plays seat 0, and one bot plays all the other seats. */
final class TerminalGame {
    private static final String HELP = """
            Type an action as it is shown, such as draw or discard KD.
              KD            a card alone is a discard
              knock KD      gin: discard this card and knock; knock alone claims big gin
              declare KD    Okey, Indian rummy: discard this card and show a winning hand
              lay r1 r2 r3  Rummikub: lay these tiles, and let bestmove rearrange the rest
              2             Rummikub: the play of that number
              play ...      Rummikub: the whole table after your move, with | between the melds
              hint          what each choice seems to be worth
              undo          take back your last action
              quit          stop; what has been played is in the record""";

    private static final int HINTS_SHOWN = 5;

    private final Console console;
    private final RummyRules rules;
    private final Strategy bot;
    private final List<String> names;
    private final GamePrinter drawing;
    private final BufferedReader typed;

    TerminalGame(Console console, RummyRules rules, Strategy bot, List<String> names) {
        this.console = console;
        this.rules = rules;
        this.bot = bot;
        this.names = names;
        drawing = GamePrinter.under(rules, console);
        typed = new BufferedReader(new InputStreamReader(console.keyboard(), UTF_8));
    }

    /** Plays until the deal is over or the person quits. Each state of the deal is passed to {@code recorder}. */
    Deal play(Deal start, Consumer<Deal> recorder) throws IOException {
        Deque<Deal> decided = new ArrayDeque<>();
        Deal deal = start;
        for (recorder.accept(deal); !deal.isOver(); recorder.accept(deal)) {
            Optional<Deal> next = deal.turn() == 0 ? ask(deal, decided) : Optional.of(answer(deal));
            if (next.isEmpty()) {
                return deal;
            }
            deal = next.get();
        }
        drawing.ending(GameOps.state(deal, Optional.empty()), names::get);
        return deal;
    }

    private Deal answer(Deal deal) {
        Action action = bot.choose(deal.view());
        Deal next = deal.after(action);
        console.print(names.get(deal.turn()) + ": " + told(deal, action, next));
        return next;
    }

    private String told(Deal before, Action action, Deal after) {
        SittingOps.Told told = SittingOps.told(before, action, after);
        return told.action() + (told.cards().isEmpty() ? "" : " " + drawing.cards(Words.spaced(told.cards())));
    }

    /** Asks the person for an action or an undo, and returns the resulting deal. Empty if the person quits. */
    private Optional<Deal> ask(Deal deal, Deque<Deal> decided) throws IOException {
        View view = deal.view();
        List<Action> legal = view.legal();
        show(deal, legal);
        while (true) {
            console.prompt("> ");
            String line = Objects.requireNonNullElse(typed.readLine(), "quit").strip();
            try {
                switch (line.toLowerCase(Locale.ROOT)) {
                    case "quit", "exit" -> {
                        return Optional.empty();
                    }
                    case "", "help", "?" -> console.print(HELP);
                    case "hint" -> hint(view);
                    case "undo" -> {
                        return Optional.of(Optional.ofNullable(decided.poll())
                                .orElseThrow(
                                        () -> InputException.invalid("there is nothing to take back in this deal")));
                    }
                    default -> {
                        Deal next = deal.after(read(line, view, legal));
                        decided.push(deal);
                        tellDraw(view, next.view(0));
                        return Optional.of(next);
                    }
                }
            } catch (InputException mistake) {
                console.print("Not done: " + mistake.getMessage() + ".");
            }
        }
    }

    private void tellDraw(View before, View after) {
        if (after.drawn().size() > before.drawn().size()) {
            console.print("You drew "
                    + drawing.cards(after.drawn().get(before.drawn().size()).toString()) + ".");
        }
    }

    private void show(Deal deal, List<Action> legal) {
        View view = deal.view();
        console.print("");
        drawing.view(SeatView.of(view, false), names::get);
        if (view.phase() != Deal.Phase.PLAY) {
            Play best = Rummy.solve(view.position());
            console.print("Melds: " + drawing.cards(best.toString()) + "; penalty " + best.penalty()
                    + best.discard().map(card -> " without " + card).orElse("") + ".");
        }
        Set<String> kinds = new LinkedHashSet<>();
        for (int i = 0; i < legal.size(); i++) {
            Action action = legal.get(i);
            if (action.kind() == Action.Kind.PLAY) {
                console.print("  " + (i + 1) + ". " + told(deal, action, deal.after(action)));
            }
            kinds.add(
                    switch (action.kind()) {
                        case DISCARD ->
                            "discard " + RummyRules.noun(view.rules()).toUpperCase(Locale.ROOT);
                        case PLAY -> "lay TILES or a number";
                        default -> action.toString();
                    });
        }
        console.print("You may: " + String.join(", ", kinds));
    }

    private void hint(View view) {
        AdviceOps.Sampling usual = new AdviceOps.Sampling(Optional.empty(), Optional.empty(), Optional.empty());
        AdviceOps.Choose request = new AdviceOps.Choose(
                rules,
                SeatView.of(view, false),
                new BotChoice(Optional.empty(), Optional.empty(), Optional.empty()),
                Optional.empty(),
                usual);
        drawing.chosen(AdviceOps.choose(request, Allowance.local(Rummy.defaultEffort(view.rules()))), HINTS_SHOWN);
    }

    private static Action read(String line, View view, List<Action> legal) {
        if (view.phase() == Deal.Phase.PLAY && line.matches("[0-9]{1,4}")) {
            int number = Integer.parseInt(line);
            if (number < 1 || number > legal.size() || legal.get(number - 1).kind() != Action.Kind.PLAY) {
                throw InputException.invalid("no play has the number " + number);
            }
            return legal.get(number - 1);
        }
        if (view.phase() == Deal.Phase.PLAY && line.regionMatches(true, 0, "lay ", 0, 4)) {
            return laying(view, view.rules().hand(line.substring(4)));
        }
        boolean card = view.phase() == Deal.Phase.DISCARD && line.length() <= 3;
        return view.action(card ? "discard " + line : line);
    }

    private static Action laying(View view, Hand tiles) {
        Play play = Rummy.solve(Position.of(tiles)
                .table(Table.of(view.rules(), view.table()))
                .opened(view.rules().tableRules().opening() == 0
                        || view.opened().contains(view.seat()))
                .build());
        if (!play.left().isEmpty()) {
            throw InputException.invalid(
                    view.rules().tableRules().opening() > 0 && !view.opened().contains(view.seat())
                            ? "an opening needs melds worth "
                                    + view.rules().tableRules().opening()
                                    + " from the rack alone, with no tile left over"
                            : "those cannot all be laid; at best " + Words.spaced(play.left()) + " would be left over");
        }
        return view.action("play " + play);
    }
}
