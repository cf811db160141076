package dev.bestmove.cli;

import dev.bestmove.api.json.Batch;
import dev.bestmove.api.json.Reply;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.contest.Check;
import dev.bestmove.cli.contest.ContestCommands;
import dev.bestmove.cli.match3.Match3Commands;
import dev.bestmove.cli.pieces.PiecesCommands;
import dev.bestmove.cli.rummy.RummyCommands;
import dev.bestmove.core.internal.Spelling;
import dev.bestmove.core.internal.Words;
import dev.bestmove.web.Server;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The root {@code bestmove} command. It parses a command line with picocli, reports mistakes in it, and runs the
 * subcommand.
 */
@Command(
        name = "bestmove",
        description = "Finds the provably best move in tile and card games, and shows why.",
        footer = "%nExample:%n  bestmove contest solve skale examples/skale.txt")
final class Bestmove {
    private static final Map<String, Class<?>> COMMANDS = new TreeMap<>(Map.of(
            "contest",
            ContestCommands.class,
            "rummy",
            RummyCommands.class,
            "match3",
            Match3Commands.class,
            "pieces",
            PiecesCommands.class,
            "batch",
            BatchCommand.class,
            "serve",
            Serve.class,
            "completion",
            Completion.class));

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    /** Builds the parser. Setting up a subcommand is slow, so if {@code wanted} names one, only that one is added. */
    static CommandLine parser(String wanted) {
        CommandLine parser = new CommandLine(new Bestmove());
        for (String name : COMMANDS.containsKey(wanted) ? Set.of(wanted) : COMMANDS.keySet()) {
            parser.addSubcommand(name, COMMANDS.get(name));
        }
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100);
    }

    static int run(Console console, String... args) throws IOException {
        CommandLine.ParseResult result;
        try {
            result = parser(args.length == 0 ? "" : args[0]).parseArgs(args);
        } catch (CommandLine.ParameterException e) {
            return misused(console, e, args);
        }
        List<CommandLine> chain = result.asCommandLineList();
        CommandLine last = chain.get(chain.size() - 1);
        if (result.isVersionHelpRequested()) {
            console.print(Shortcuts.version());
            return Console.DONE;
        }
        if (asksForHelp(chain)) {
            console.print(usage(last));
            return Console.DONE;
        }
        if (last.getCommand() instanceof Action action) {
            return action.run(console);
        }
        console.say(usage(last));
        return Console.BAD_INPUT;
    }

    /**
     * This is a loop because a lambda that took a {@code CommandLine} would keep that large class out of the JVM's
     * class-data archive.
     */
    private static boolean asksForHelp(List<CommandLine> chain) {
        boolean asks = false;
        for (CommandLine command : chain) {
            asks |= command.isUsageHelpRequested();
        }
        return asks;
    }

    static String usage(CommandLine command) {
        return command.getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
    }

    private static int misused(Console console, CommandLine.ParameterException e, String[] args) {
        // Picocli's messages name Java types, so reword them.
        String message = String.valueOf(e.getMessage())
                .replaceFirst("'([-+]?\\d++)' is not (an int|a long)$", "'$1' is out of range")
                .replaceFirst("is not (an int|a long)$", "is not a whole number")
                .replaceFirst("is not a double$", "is not a number");
        console.say("bestmove: " + Words.escape(message));
        if (e instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            meant(word, e.getCommandLine()).ifPresent(name -> console.say("Did you mean " + name + "?"));
            unquoted(word, message, args, e.getCommandLine())
                    .ifPresent(flag -> console.say("If the value of " + flag
                            + " has spaces in it, put quotes around it: " + flag + " \"...\"."));
            if (word.equals("--keep-jokers")
                    && e.getCommandLine().getCommandSpec().findOption("--goal") != null) {
                console.say("Only solve and advise take --keep-jokers. Here, give --goal win or --goal score,"
                        + " and the expert keeps a joker when that serves the goal.");
            }
        }
        console.say("Try '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        // A judge reads exit code 2 as the contestant's mistake, so a checker that was called wrongly must not use it.
        return e.getCommandLine().getCommand() instanceof Check ? Check.JUDGE_FAULT : Console.BAD_INPUT;
    }

    /** Returns the flag whose value comes just before a stray word. Only picocli's message tells the word's place. */
    private static Optional<String> unquoted(String word, String message, String[] args, CommandLine command) {
        Matcher place =
                Pattern.compile("^Unmatched arguments? \\w+ index (\\d+)").matcher(message);
        int index = place.find() ? Integer.parseInt(place.group(1)) : 0;
        if (index < 2 || index >= args.length || !args[index].equals(word)) {
            return Optional.empty();
        }
        String flag = args[index - 1].startsWith("--") && args[index - 1].contains("=")
                ? args[index - 1].split("=", 2)[0]
                : args[index - 2];
        CommandLine.Model.OptionSpec option =
                command.getCommandSpec().optionsMap().get(flag);
        return option != null && option.arity().max() > 0 ? Optional.of(flag) : Optional.empty();
    }

    /**
     * Returns the flag or command that a mistyped word probably means. Picocli's own suggestions are too loose, since
     * they need only two letters in common.
     */
    private static Optional<String> meant(String word, CommandLine command) {
        List<String> known = new ArrayList<>();
        if (word.startsWith("-")) {
            known.addAll(command.getCommandSpec().optionsMap().keySet());
            known.addAll(command.getCommandSpec().negatedOptionsMap().keySet());
        } else {
            known.addAll(command.getSubcommands().keySet());
        }
        return Spelling.nearest(word.split("=", 2)[0], known);
    }

    @Command(
            description = "Read one JSON request from each line, and print one line of reply for each.",
            footer = "%nExample:%n  bestmove batch examples/requests.jsonl")
    static final class BatchCommand extends Action {
        @Parameters(arity = "0..1", paramLabel = "FILE", description = "The requests (default: standard input).")
        String file = Source.STANDARD;

        @Override
        public int run(Console console) throws IOException {
            try (InputStream in = new Source(console, file).open()) {
                Set<String> errors = Batch.run(in, console.out);
                return errors.contains(Reply.INTERNAL)
                        ? Console.FAULT
                        : errors.isEmpty() ? Console.DONE : Console.BAD_INPUT;
            }
        }
    }

    @Command(
            description = "Serve the web page and the HTTP API until you press Ctrl-C.",
            footer = "%nExample:%n  bestmove serve --port 8080")
    static final class Serve extends Action {
        @Option(names = "--host", paramLabel = "H", description = "The address to listen on (default: 127.0.0.1).")
        String host = "127.0.0.1";

        @Option(names = "--port", paramLabel = "P", description = "The port (default: 8080); 0 picks a free one.")
        int port = 8080;

        @Override
        public int run(Console console) {
            Server server = Server.start(host, port);
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            console.print("bestmove is at " + server.address());
            console.flush();
            server.awaitClose();
            return Console.DONE;
        }
    }

    @Command(
            description = "Print a completion script for bash and zsh.",
            footer = "%nExample:%n  source <(bestmove completion)")
    static final class Completion extends Action {
        @Override
        public int run(Console console) {
            console.print(picocli.AutoComplete.bash("bestmove", parser("")));
            return Console.DONE;
        }
    }
}
