package dev.bestmove.cli.rummy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.rummy.AdviceOps;
import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Target;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** A match in the terminal, with its score sheet, its record and the reviews of its deals. It may be a single deal. */
final class TerminalMatch {
    private final Console console;
    private final Seating seating;
    private final Rules rules;
    private final Strategy bot;
    private final Optional<Target> target;
    private final BufferedReader typed;
    private final ScoreSheet sheet;

    /** Every deal so far, including the one that is being played. */
    private final List<DealRecord> deals = new ArrayList<>();

    /** How many deals the person has played to their end. */
    private int finished;

    TerminalMatch(Console console, Seating seating, Strategy bot, Optional<Target> target) {
        this.console = console;
        this.seating = seating;
        this.bot = bot;
        this.target = target;
        rules = seating.rules().rules();
        typed = new BufferedReader(new InputStreamReader(console.keyboard(), UTF_8));
        sheet = new ScoreSheet(rules.matchRules(), seating.names());
    }

    /** Plays from the first deal until the match is over or the person quits. */
    void play(Deal first) throws IOException {
        console.print("Seed " + first.seed() + ". You play against " + seating.opponent() + ", and the goal is "
                + goal() + ".\nType an action, hint, undo, help or quit.");
        for (Optional<Deal> next = Optional.of(first); next.isPresent(); ) {
            int index = deals.size();
            if (next.get().view().hasMatch()) {
                console.print("\n" + console.style.bold("Deal " + next.get().number()));
            }
            Deal end =
                    new TerminalDeal(console, seating, bot, this::nextLine).play(next.get(), now -> keep(index, now));
            if (!end.isOver()) {
                return;
            }
            finished++;
            new ShownHands(console, PlayPrinter.under(seating.rules(), console), end).print(seating::name);
            Match match = Match.after(end);
            next = match.hasSeveralDeals() ? score(match) : Optional.empty();
            console.print("Type review to see your mistakes" + (next.isPresent() ? " in that deal." : ", or quit."));
        }
        while (nextLine().filter(line -> !line.isEmpty()).isPresent()) {
            console.print("The game is over. Type review or quit.");
        }
    }

    private String goal() {
        return GoalFlag.describe(
                Words.name(seating.goal()),
                Words.name(Decision.Scale.of(rules, Objective.WIN)),
                PlayPrinter.under(seating.rules(), console).noun());
    }

    /** Prints where a deal leaves the match, and returns the person's next deal if there is one. */
    private Optional<Deal> score(Match afterDeal) {
        Match match = afterDeal;
        sheet.add(match);
        if (!match.isOver() && match.out().contains(Seating.PERSON)) {
            console.print("You are out of the pool, so the others finish the match.");
            console.flush();
            while (!match.isOver()) {
                match = Match.after(amongBots(match.nextDeal().orElseThrow()));
                sheet.add(match);
            }
        }
        console.print(sheet.text());
        match.winner().ifPresent(seat -> console.print(console.style.bold(verdict(seat))));
        return match.nextDeal();
    }

    private String verdict(int winner) {
        return winner == Seating.PERSON
                ? "You won the match."
                : "You lost the match" + (seating.players() == 2 ? "." : " to " + seating.name(winner) + ".");
    }

    private Deal amongBots(Deal start) {
        Deal deal = start;
        while (!deal.isOver()) {
            deal = deal.after(bot.choose(deal.view()));
        }
        keep(deals.size(), deal);
        return deal;
    }

    /** Reads lines, and answers those that are about the match. Returns the first other one, or nothing for quit. */
    private Optional<String> nextLine() throws IOException {
        while (true) {
            console.prompt("> ");
            String line = Objects.requireNonNullElse(typed.readLine(), "quit")
                    .replaceAll("[\\h\\uFEFF]+", " ")
                    .strip();
            String words = line.toLowerCase(Locale.ROOT);
            if (words.equals("quit") || words.equals("exit")) {
                return Optional.empty();
            } else if (words.equals("score")) {
                console.print(
                        sheet.isEmpty() ? "There is no score sheet until a deal of a match is over." : sheet.text());
            } else if (words.matches("review\\b.*")) {
                review(words.substring("review".length()).strip());
            } else {
                return Optional.of(line);
            }
        }
    }

    private void review(String which) {
        int number = which.isEmpty() ? finished : which.matches("[0-9]{1,9}") ? Integer.parseInt(which) : 0;
        if (number < 1 || number > finished) {
            console.print(
                    finished == 0
                            ? "Not done: a review is for a deal that is over."
                            : "Not done: you have finished " + Words.count(finished, "deal")
                                    + "; type review, alone or with the number of a deal.");
            return;
        }
        AdviceOps.Judge request = new AdviceOps.Judge(
                deals.get(number - 1),
                Optional.of(Seating.PERSON),
                Optional.of(Words.name(seating.goal())),
                Optional.empty(),
                Optional.empty(),
                new AdviceOps.Sampling(Optional.empty(), Optional.empty(), Optional.empty()));
        AdviceOps.Judged review = AdviceOps.review(request, Allowance.local(console.progress.start()));
        console.progress.hide();
        AdvicePrinter.under(seating.rules(), console).review(review, "In deal " + number + ", you");
    }

    /** Rewrites the whole record after every action, so that closing the terminal loses nothing. */
    private void keep(int index, Deal now) {
        deals.subList(index, deals.size()).clear();
        deals.add(seating.record(now));
        try {
            if (target.isPresent()) {
                target.get().write(out -> deals.forEach(each -> RecordFile.write(each, out)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
