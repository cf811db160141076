package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Target;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "play",
        description =
                "Play against a bot in the terminal, with hints. Gin is played as a match, and the other games as one deal.",
        footer = "%nExample:%n  bestmove rummy play --rules gin --record my-game.jsonl")
final class PlayCommand extends RummyCommands.UnderRules {
    @Option(names = "--bot", paramLabel = "NAME", description = "simple, patient or expert (default).")
    String bot = "expert";

    @Option(names = "--players", paramLabel = "N", description = "How many play, you included (default: 2).")
    int players = 2;

    @Option(names = "--seed", paramLabel = "N", description = "Seed for the shuffle (default: new each time).")
    Optional<Long> seed = Optional.empty();

    @Option(names = "--record", paramLabel = "FILE", description = "Save the deals to this new file, for review.")
    Optional<String> record = Optional.empty();

    @Mixin
    OutputFlags output = new OutputFlags();

    private final List<DealRecord> deals = new ArrayList<>();

    @Override
    public int run(Console console) throws IOException {
        RummyRules game = rulesWithWarning(console);
        Rules rules = game.rules();
        long start = seed.orElse(Math.floorMod(SeededRandom.mix(System.nanoTime()), 1_000_000L));
        Deal deal = Deal.of(rules, players, start);
        TerminalGame terminal = new TerminalGame(console, game, Strategy.named(bot, start), names());
        Optional<Target> target = output.file(console, "--record", record, RecordFile.UNPLAYED);
        console.print("Seed " + start + ". Type an action, hint, undo, help or quit.");
        for (int number = 0; ; number++) {
            int index = number;
            Deal end = terminal.play(deal, now -> keep(target, index, DealRecord.of(game, now, names())));
            if (!end.isOver()) {
                return Console.DONE;
            }
            Match match = Match.after(end);
            if (match.hasSeveralDeals()) {
                report(console, match, rules);
            }
            if (match.isOver()) {
                return Console.DONE;
            }
            deal = match.nextDeal().orElseThrow();
        }
    }

    private void report(Console console, Match match, Rules rules) {
        List<Integer> totals = match.totals();
        console.print("The match to " + rules.matchRules().matchTo() + ": you " + totals.get(0) + ", " + names().get(1)
                + " " + totals.get(1) + ".");
        match.winner()
                .ifPresent(seat ->
                        console.print(console.style.bold(seat == 0 ? "You won the match." : "You lost the match.")));
    }

    private List<String> names() {
        String name = bot.strip().toLowerCase(Locale.ROOT);
        return IntStream.range(0, players)
                .mapToObj(seat -> seat == 0 ? "you" : players == 2 ? name : name + " " + seat)
                .toList();
    }

    /** Rewrites the whole record after every action, so that closing the terminal loses nothing. */
    private void keep(Optional<Target> target, int index, DealRecord now) {
        deals.subList(index, deals.size()).clear();
        deals.add(now);
        try {
            if (target.isPresent()) {
                target.get().write(out -> deals.forEach(each -> RecordFile.write(each, out)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
