package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.SittingOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Target;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.Deal;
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
        description = "Play in the terminal against a bot, with hints: a match in gin, and otherwise a deal.",
        footer = "%nExample:%n  bestmove rummy play --rules gin --record my-game.jsonl")
final class PlayCommand extends RummyCommands.UnderRules {
    @Option(names = "--bot", paramLabel = "NAME", description = "simple, patient or expert (default).")
    String bot = "expert";

    @Option(names = "--players", paramLabel = "N", description = "How many play, you included (default: 2).")
    int players = 2;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the cards (default: new ones each time).")
    Optional<Long> seed = Optional.empty();

    @Option(names = "--record", paramLabel = "FILE", description = "Keep the deals in this new file, for review.")
    Optional<String> record = Optional.empty();

    @Mixin
    OutputFlags output = new OutputFlags();

    private final List<DealRecord> deals = new ArrayList<>();

    @Override
    public int run(Console console) throws IOException {
        RummyRules game = rulesWithWarning(console);
        Rules rules = game.rules();
        long start = seed.orElse(Math.floorMod(Dice.mix(System.nanoTime()), 1_000_000L));
        Deal deal = Deal.of(rules, players, start);
        Sitting sitting = new Sitting(console, game, Strategy.named(bot, start), names());
        Optional<Target> target = output.file(console, "--record", record, RecordFile.UNPLAYED);
        console.print("Seed " + start + ". Type an action, hint, undo, help or quit.");
        for (int number = 0; ; number++) {
            int index = number;
            Deal end = sitting.play(deal, now -> keep(target, index, DealRecord.of(game, now, names())));
            Optional<SittingOps.End> match = end.isOver() ? Optional.of(SittingOps.end(end)) : Optional.empty();
            List<Integer> totals = match.flatMap(SittingOps.End::totals).orElse(List.of());
            if (totals.isEmpty()) {
                return Console.DONE;
            }
            console.print("The match to " + rules.matchTo() + ": you " + totals.get(0) + ", " + names().get(1) + " "
                    + totals.get(1) + ".");
            Optional<SittingOps.Next> next = match.flatMap(SittingOps.End::next);
            if (next.isEmpty()) {
                console.print(console.paint.bold(
                        totals.get(0) > totals.get(1) ? "You won the match." : "You lost the match."));
                return Console.DONE;
            }
            deal = Deal.of(rules, players)
                    .seed(next.get().seed())
                    .first(next.get().first())
                    .totals(totals)
                    .build();
        }
    }

    private List<String> names() {
        String name = bot.strip().toLowerCase(Locale.ROOT);
        return IntStream.range(0, players)
                .mapToObj(seat -> seat == 0 ? "you" : players == 2 ? name : name + " " + seat)
                .toList();
    }

    /** The file is whole after every action, so that closing the terminal loses nothing. */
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
