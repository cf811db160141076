package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.Match3Ops;
import dev.bestmove.api.match3.Match3Rules;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Seed;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code match3} command group, and its commands that work on a single board. */
@Command(
        description = "Find the best match-3 moves, measure how hard a level is, and design new levels.",
        subcommands = {
            Match3Commands.Moves.class,
            Match3Commands.Play.class,
            Match3Commands.PlanAhead.class,
            Match3Commands.Generate.class,
            SimulateCommand.class,
            CausesCommand.class,
            TuneCommand.class,
            DesignCommand.class,
            ReportCommand.class,
            CalibrateCommand.class,
            AttemptCommands.Start.class,
            AttemptCommands.Step.class
        },
        footer = "%nExample:%n  bestmove match3 moves examples/board.txt")
public final class Match3Commands {
    /** The flags of a command that reads a board and its rules. */
    abstract static class OnBoard extends Action {
        @Parameters(
                arity = "0..1",
                paramLabel = "FILE",
                description = "The file with the board; standard input if omitted.")
        Optional<String> file = Optional.empty();

        @Option(
                names = "--board",
                paramLabel = "ROWS|FILE",
                description = "The board itself, with / between rows, or a file that holds it.")
        Optional<String> board = Optional.empty();

        @Option(
                names = "--rules",
                paramLabel = "NAME|FILE",
                completionCandidates = PresetNames.class,
                description = "${COMPLETION-CANDIDATES}, or a rules file (default: plain).")
        String rules = "plain";

        @Option(names = "--settle", description = "Before the first move, let pieces fall and existing lines vanish.")
        Optional<Boolean> settle = Optional.empty();

        @Option(
                names = "--refill",
                negatable = true,
                description = "Fill empty cells with new pieces (default: on under classic and modern rules).")
        @Nullable
        Boolean refill;

        @Mixin
        Seed seed = new Seed();

        private String board(Console console) throws IOException {
            if (file.isPresent() && board.isPresent()) {
                throw InputException.invalid("give the board as FILE or with --board, not both");
            }
            return board.isPresent()
                    ? Source.textOrFile(console, "board", board.get())
                    : new Source(console, file.orElse(Source.STANDARD)).text("board");
        }

        Match3Ops.Start start(Console console) throws IOException {
            Match3Rules chosen = Source.rules(console, rules, new Match3Rules.Preset(rules), Match3Rules.Changed.class);
            return new Match3Ops.Start(chosen, board(console), settle, Optional.ofNullable(refill), seed.field());
        }
    }

    @Command(
            name = "moves",
            description = "Rank every legal swap by its score or, with refill, by its mean score.",
            footer = "%nExample:%n  bestmove match3 moves --board 112/221/345")
    static final class Moves extends OnBoard {
        @Option(
                names = "--samples",
                paramLabel = "N",
                description =
                        "How many random refills to sample for each move's mean score; 0 for no means (default: up to 200).")
        Optional<Integer> samples = Optional.empty();

        @Mixin
        ReplyFlags.Timed flags = new ReplyFlags.Timed();

        @Override
        public int run(Console console) throws IOException {
            Match3Ops.Moves request = new Match3Ops.Moves(start(console), flags.limit(), samples);
            flags.show(console, Match3Ops.moves(request, flags.allowance(console)), new BoardDrawing(console)::moves);
            return Console.DONE;
        }
    }

    @Command(
            name = "play",
            description = "Make one swap, and show each wave of its cascade.",
            footer = "%nExample:%n  bestmove match3 play --board 112/221/345 --from 1,3 --to 2,3")
    static final class Play extends OnBoard {
        @Mixin
        SwapFlags swap = new SwapFlags();

        @Mixin
        ReplyFlags flags = new ReplyFlags();

        @Override
        public int run(Console console) throws IOException {
            Match3Ops.Swapping request = new Match3Ops.Swapping(start(console), swap.from, swap.to);
            flags.show(console, Match3Ops.play(request, Allowance.UNLIMITED), new BoardDrawing(console)::played);
            return Console.DONE;
        }
    }

    @Command(
            name = "plan",
            description = "Find the best sequence of moves or, with refill, the best first move on average.",
            footer = "%nExample:%n  bestmove match3 plan examples/board.txt --depth 3")
    static final class PlanAhead extends OnBoard {
        @Option(names = "--depth", required = true, paramLabel = "N", description = "How many moves to plan ahead.")
        int depth;

        @Option(
                names = "--samples",
                paramLabel = "N",
                description = "How many random refills to sample for each first move (default: 200).")
        Optional<Integer> samples = Optional.empty();

        @Mixin
        ReplyFlags.Timed flags = new ReplyFlags.Timed();

        @Override
        public int run(Console console) throws IOException {
            Match3Ops.Planning request = new Match3Ops.Planning(start(console), depth, samples, flags.limit());
            flags.show(console, Match3Ops.plan(request, flags.allowance(console)), new BoardDrawing(console)::plan);
            return Console.DONE;
        }
    }

    @Command(
            name = "generate",
            description = "Print a random board with at least one legal move and no line of three.",
            footer = "%nExample:%n  bestmove match3 generate --rows 6 --columns 6 --seed 7")
    static final class Generate extends Action {
        @Option(names = "--rows", paramLabel = "N", description = "The number of rows, 1 to 64 (default: 9).")
        int rows = 9;

        @Option(names = "--columns", paramLabel = "N", description = "The number of columns, 1 to 64 (default: 9).")
        int columns = 9;

        @Option(
                names = {"--colours", "--colors"},
                paramLabel = "N",
                description = "The number of colours, 2 to 9 (default: 6).")
        int colours = 6;

        @Mixin
        Seed seed = new Seed();

        @Mixin
        ReplyFlags flags = new ReplyFlags();

        @Override
        public int run(Console console) {
            flags.show(
                    console,
                    Match3Ops.generate(new Match3Ops.Generate(rows, columns, colours, seed.field())),
                    reply -> new BoardDrawing(console).bare(reply.board()));
            return Console.DONE;
        }
    }
}
