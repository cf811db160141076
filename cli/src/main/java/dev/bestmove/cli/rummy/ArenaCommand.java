package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.BotChoice;
import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.api.rummy.GameOps;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Target;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.InputException;
import dev.bestmove.rummy.Arena;
import dev.bestmove.stress.ProgramPool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "arena",
        description = "Measure which bot wins most. Each set of cards is played with every bot in every seat.",
        footer = "%nExample:%n  bestmove rummy arena --rules gin --bots patient,simple --games 1000")
final class ArenaCommand extends RummyCommands.UnderRules {
    @Option(
            names = "--bots",
            required = true,
            paramLabel = "A,B",
            description =
                    "One bot per seat: random, casual, casual:0.3, simple, patient, expert, or a command like \"python3 bot.py\" or ./bot.")
    String bots = "";

    @Option(
            names = "--skill",
            paramLabel = "X",
            description = "The skill, from 0 to 1, of each casual bot that names none of its own (default: 0.5).")
    Optional<Double> skill = Optional.empty();

    @Mixin
    GoalFlag goal = new GoalFlag();

    @Mixin
    DealsFlag deals = new DealsFlag();

    @Option(
            names = "--games",
            paramLabel = "N",
            description =
                    "Games to play (default: 1000). A game is a whole match if the rules have one, and otherwise a deal.")
    Optional<Long> games = Optional.empty();

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write a record of every deal to this file, one per line.")
    Optional<String> record = Optional.empty();

    @Option(
            names = "--action-limit",
            paramLabel = "S",
            description = "The seconds that a program may take for one action (default: 10).")
    Optional<Double> actionLimit = Optional.empty();

    @Mixin
    OutputFlags output = new OutputFlags();

    @Mixin
    Seed seed = new Seed();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    @Override
    public int run(Console console) throws IOException {
        RummyRules game = deals.appliedTo(rules(console));
        Arena arena =
                Arena.of(game.rules()).actionLimit(ReplyFlags.Timed.duration("action-limit", actionLimit.orElse(10.0)));
        List<ProgramPool> programs = new ArrayList<>();
        List<String> builtIn = new ArrayList<>();
        try {
            for (List<String> words : ProgramBot.commands(bots)) {
                if (ProgramBot.isProgram(words)) {
                    ProgramPool program = new ProgramPool(words);
                    programs.add(program);
                    arena.add(String.join(" ", words), unused -> new ProgramBot(program));
                } else {
                    builtIn.add(words.get(0));
                    arena.add(BotChoice.withSkill(words.get(0), skill));
                }
            }
            if (actionLimit.isPresent() && programs.isEmpty()) {
                throw InputException.invalid(
                        "--action-limit applies only to programs, and --bots names none; leave it out");
            }
            flags.show(console, play(console, arena, game, builtIn), GamePrinter.under(game, console)::standings);
        } finally {
            programs.forEach(ProgramPool::close);
        }
        return Console.DONE;
    }

    private GameOps.Standings play(Console console, Arena arena, RummyRules game, List<String> builtIn)
            throws IOException {
        GameOps.Match request = new GameOps.Match(
                game, builtIn, skill, goal.ofDeal(), games, seed.field(), threads.field(), flags.limit());
        Optional<Target> target = output.file(console, "--record", record, RecordFile.ofArena(bots));
        if (target.isEmpty()) {
            return GameOps.run(arena, request, flags.allowance(console));
        }
        List<GameOps.Standings> result = new ArrayList<>();
        target.get().write(out -> {
            arena.recordTo((deal, names) -> RecordFile.write(DealRecord.of(game, deal, names), out));
            result.add(GameOps.run(arena, request, flags.allowance(console)));
        });
        return result.get(0);
    }
}
