package dev.bestmove.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.api.RummyOps;
import dev.bestmove.api.RummyRules;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code rummy} commands. */
@Command(
        description = "The best play in skale, Rummikub, gin, Okey and Indian rummy.",
        subcommands = {
            RummyCommands.Solve.class,
            RummyCommands.CheckTable.class,
            RummyCommands.Advise.class,
            RummyCommands.PrintRules.class
        },
        footer =
                "%nExample:%n  bestmove rummy solve --rules rummikub --hand \"r1 r2 b7 J\" --table \"r3-5 | k7 r7 o7\"")
final class RummyCommands {
    abstract static class OnTable extends Action {
        @Option(
                names = "--rules",
                required = true,
                paramLabel = "NAME|FILE",
                description = "skale, rummikub, gin, okey, indian, or a rules file.")
        String rules = "";

        @Option(names = "--table", paramLabel = "MELDS", description = "The melds on the table, with | between them.")
        Optional<String> table = Optional.empty();

        @Option(names = "--indicator", paramLabel = "TILE", description = "Okey: the tile turned up.")
        Optional<String> indicator = Optional.empty();

        @Option(names = "--wild", paramLabel = "RANK", description = "Indian rummy: the rank that is wild.")
        Optional<String> wild = Optional.empty();

        JsonNode rules(Console console) throws IOException {
            return Source.rules(console, rules, RummyRules::read);
        }
    }

    abstract static class OnHand extends OnTable {
        @Option(
                names = "--hand",
                required = true,
                paramLabel = "CARDS",
                description = "Your cards, such as \"r1 b7 J\" or \"AS 10H\".")
        String hand = "";

        @Option(
                names = "--opened",
                arity = "0..1",
                fallbackValue = "true",
                paramLabel = "true|false",
                description = "Whether you have opened (default: true).")
        boolean opened = true;

        @Option(
                names = {"--not-opened", "--no-opened"},
                description = "The same as --opened false.")
        boolean notOpened;

        @Option(
                names = "--goal",
                paramLabel = "GOAL",
                description = "cards: lay the most; points: leave the least penalty.")
        Optional<String> goal = Optional.empty();

        @Option(names = "--keep-jokers", description = "Keep jokers in hand, unless laying them empties it.")
        boolean keepJokers;

        @Option(names = "--seen", paramLabel = "CARDS", description = "Cards that are gone, and cannot be drawn.")
        Optional<String> seen = Optional.empty();

        @Mixin
        Search.Timed search = new Search.Timed();

        Optional<Boolean> opened() {
            return Optional.of(opened && !notOpened);
        }
    }

    @Command(
            name = "solve",
            description = "Find the best play, and the steps to make it.",
            footer =
                    "%nExample:%n  bestmove rummy solve --rules rummikub --hand \"r1 r2 b7 J\" --table \"r3-5 | k7 r7 o7\"")
    static final class Solve extends OnHand {
        @Override
        int run(Console console) throws IOException {
            RummyOps.Solve request = new RummyOps.Solve(
                    rules(console),
                    hand,
                    table,
                    opened(),
                    goal,
                    indicator,
                    wild,
                    Optional.of(keepJokers),
                    search.limit(),
                    Optional.of(true),
                    seen);
            search.show(
                    console,
                    RummyOps.solve(request, search.allowance(console)),
                    RummyDrawing.under(request.rules(), console)::solution);
            return Console.DONE;
        }
    }

    @Command(
            name = "check",
            description = "Name each faulty meld of a table. Exit 1 if there is one.",
            footer = "%nExample:%n  bestmove rummy check --rules rummikub --table \"r3 r4 r5 | k7 r7 o7\"")
    static final class CheckTable extends OnTable {
        @Option(names = "--hand", paramLabel = "MELDS", description = "Melds to check, in place of --table.")
        Optional<String> hand = Optional.empty();

        @Mixin
        Search search = new Search();

        @Override
        int run(Console console) throws IOException {
            String melds = table.or(() -> hand)
                    .orElseThrow(() -> InputException.invalid("give the melds to check with --table"));
            console.origin("table", table.isPresent() ? "--table" : "--hand");
            RummyOps.Faults reply = RummyOps.check(new RummyOps.Check(rules(console), melds, indicator, wild));
            search.show(
                    console,
                    reply,
                    faults -> console.print(
                            faults.valid()
                                    ? "Every meld is legal."
                                    : faults.faults().stream()
                                            .map(Object::toString)
                                            .collect(Collectors.joining("\n"))));
            return reply.valid() ? Console.DONE : Console.NO;
        }
    }

    @Command(
            name = "advise",
            description = "Rank the discards, weigh an upcard, or list the draws that would help.",
            footer = "%nExample:%n  bestmove rummy advise --rules gin --hand \"AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KD\"")
    static final class Advise extends OnHand {

        @Option(
                names = "--upcard",
                paramLabel = "CARD",
                description = "The card that you could take instead of drawing blind.")
        Optional<String> upcard = Optional.empty();

        @Override
        int run(Console console) throws IOException {
            RummyOps.Advise request = new RummyOps.Advise(
                    rules(console),
                    hand,
                    table,
                    opened(),
                    goal,
                    indicator,
                    wild,
                    Optional.of(keepJokers),
                    search.limit(),
                    seen,
                    upcard);
            search.show(
                    console,
                    RummyOps.advise(request, search.allowance(console)),
                    RummyDrawing.under(request.rules(), console)::advice);
            return Console.DONE;
        }
    }

    @Command(
            name = "rules",
            description = "Print a preset as a rules file, to change and pass to --rules.",
            footer = "%nExample:%n  bestmove rummy rules rummikub")
    static final class PrintRules extends Action {
        @Parameters(paramLabel = "NAME", description = "skale, rummikub, gin, okey or indian.")
        String name = "";

        @Mixin
        Search search = new Search();

        @Override
        int run(Console console) {
            search.show(
                    console,
                    RummyRules.file(name),
                    file -> console.print(file.toPrettyString().replace("\" : ", "\": ")));
            return Console.DONE;
        }
    }
}
