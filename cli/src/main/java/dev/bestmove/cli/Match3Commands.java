package dev.bestmove.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.api.Allowance;
import dev.bestmove.api.Match3Ops;
import dev.bestmove.api.Match3Rules;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code match3} commands on a board. */
@Command(
        description = "Best moves, plans, and how hard a level is.",
        subcommands = {
            Match3Commands.Moves.class,
            Match3Commands.Play.class,
            Match3Commands.PlanAhead.class,
            Match3Commands.Generate.class,
            LevelCommands.Simulate.class,
            LevelCommands.Tune.class
        },
        footer = "%nExample:%n  bestmove match3 moves examples/board.txt")
final class Match3Commands {
    abstract static class OnBoard extends Action {
        @Parameters(arity = "0..1", paramLabel = "FILE", description = "The board; standard input if omitted.")
        Optional<String> file = Optional.empty();

        @Option(
                names = "--board",
                paramLabel = "ROWS|FILE",
                description = "The board, with / between rows, or its file.")
        Optional<String> board = Optional.empty();

        @Option(
                names = "--rules",
                paramLabel = "NAME|FILE",
                description = "tabla, plain (default), classic, or a rules file.")
        String rules = "plain";

        @Option(names = "--settle", description = "Let pieces fall and standing lines vanish first.")
        Optional<Boolean> settle = Optional.empty();

        @Option(
                names = "--refill",
                negatable = true,
                description = "Whether new pieces enter (default: only under classic).")
        @Nullable
        Boolean refill;

        @Option(names = "--seed", paramLabel = "N", description = "Decides the refill (default: 1).")
        Optional<Long> seed = Optional.empty();

        String board(Console console) throws IOException {
            if (file.isPresent() && board.isPresent()) {
                throw InputException.invalid("give the board as FILE or with --board, not both");
            }
            return board.isPresent()
                    ? Source.textOrFile(console, "board", board.get())
                    : new Source(console, file.orElse(Source.STANDARD)).text("board");
        }

        JsonNode rules(Console console) throws IOException {
            return Source.rules(console, rules, Match3Rules::read);
        }
    }

    @Command(
            name = "moves",
            description = "Rank every legal swap; with refill, by its mean score.",
            footer = "%nExample:%n  bestmove match3 moves --board 112/221/345")
    static final class Moves extends OnBoard {
        @Option(
                names = "--samples",
                paramLabel = "N",
                description = "With refill, how many to sample for each mean; 0 for none (default: up to 200).")
        Optional<Integer> samples = Optional.empty();

        @Mixin
        Search.Timed search = new Search.Timed();

        @Override
        int run(Console console) throws IOException {
            Match3Ops.Moves request = new Match3Ops.Moves(
                    rules(console), board(console), settle, Optional.ofNullable(refill), seed, search.limit(), samples);
            search.show(console, Match3Ops.moves(request, search.allowance(console)), new BoardDrawing(console)::moves);
            return Console.DONE;
        }
    }

    @Command(
            name = "play",
            description = "Make one swap, and draw it wave by wave.",
            footer = "%nExample:%n  bestmove match3 play --board 112/221/345 --from 1,3 --to 2,3")
    static final class Play extends OnBoard {
        @Option(
                names = "--from",
                required = true,
                split = ",",
                paramLabel = "ROW,COLUMN",
                hideParamSyntax = true,
                description = "One cell, counted from 1.")
        List<Integer> from = new ArrayList<>();

        @Option(
                names = "--to",
                required = true,
                split = ",",
                paramLabel = "ROW,COLUMN",
                hideParamSyntax = true,
                description = "Its neighbour.")
        List<Integer> to = new ArrayList<>();

        @Mixin
        Search search = new Search();

        @Override
        int run(Console console) throws IOException {
            Match3Ops.Swapping request = new Match3Ops.Swapping(
                    rules(console), board(console), from, to, settle, Optional.ofNullable(refill), seed);
            search.show(console, Match3Ops.play(request, Allowance.UNLIMITED), new BoardDrawing(console)::played);
            return Console.DONE;
        }
    }

    @Command(
            name = "plan",
            description = "Find the best sequence of moves; with refill, the best first move on average.",
            footer = "%nExample:%n  bestmove match3 plan examples/board.txt --depth 3")
    static final class PlanAhead extends OnBoard {
        @Option(names = "--depth", required = true, paramLabel = "N", description = "The most moves.")
        int depth;

        @Option(
                names = "--samples",
                paramLabel = "N",
                description = "With refill, how many to sample for each move (default: 200).")
        Optional<Integer> samples = Optional.empty();

        @Mixin
        Search.Timed search = new Search.Timed();

        @Override
        int run(Console console) throws IOException {
            Match3Ops.Planning request = new Match3Ops.Planning(
                    rules(console),
                    board(console),
                    depth,
                    samples,
                    settle,
                    Optional.ofNullable(refill),
                    seed,
                    search.limit());
            search.show(console, Match3Ops.plan(request, search.allowance(console)), new BoardDrawing(console)::plan);
            return Console.DONE;
        }
    }

    @Command(
            name = "generate",
            description = "Print a board with no line and at least one move.",
            footer = "%nExample:%n  bestmove match3 generate --rows 6 --columns 6 --seed 7")
    static final class Generate extends Action {
        @Option(names = "--rows", paramLabel = "N", description = "1 to 64 (default: 9).")
        int rows = 9;

        @Option(names = "--columns", paramLabel = "N", description = "1 to 64 (default: 9).")
        int columns = 9;

        @Option(
                names = {"--colours", "--colors"},
                paramLabel = "N",
                description = "2 to 9 (default: 6).")
        int colours = 6;

        @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same board (default: 1).")
        Optional<Long> seed = Optional.empty();

        @Mixin
        Search search = new Search();

        @Override
        int run(Console console) {
            search.show(
                    console,
                    Match3Ops.generate(new Match3Ops.Generate(rows, columns, colours, seed)),
                    reply -> new BoardDrawing(console).bare(reply.board()));
            return Console.DONE;
        }
    }
}
