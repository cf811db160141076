package dev.bestmove.cli.pieces;

import dev.bestmove.api.pieces.BuildSteps;
import dev.bestmove.api.pieces.HintOps;
import dev.bestmove.api.pieces.Setting;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code pieces hint} command, which suggests a piece to lay next or the pieces to take back. */
@Command(
        name = "hint",
        description = "Check whether a puzzle can still be finished, and suggest a piece to lay or take back.",
        footer =
                "%nExample:%n  bestmove pieces hint --pieces pentominoes --use some --board 3x5 --placed UU.../U..../UU...")
final class HintCommand extends Action {
    @Mixin
    PuzzleFlags puzzleFlags = new PuzzleFlags();

    @Option(
            names = "--no-count",
            description = "Do not count the ways to finish. Counting can take much longer than the hint.")
    boolean noCount;

    @Mixin
    PictureFlag picture = new PictureFlag();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    @Override
    public int run(Console console) throws IOException {
        Setting setting = puzzleFlags.setting(console);
        picture.check(console);
        Puzzle puzzle = setting.puzzle();
        Effort effort = flags.allowance(console).forSearch(flags.limit(), threads.field());
        HintOps.Given reply = HintOps.withoutWays(puzzle, effort);
        if (!flags.json) {
            draw(console, reply, puzzle);
            console.flush();
        }
        picture.write(console, puzzle, Optional.of(reply.placed()), reply.steps());
        flags.show(
                console,
                noCount ? reply : HintOps.withWays(reply, puzzle, effort),
                hint -> ways(hint, puzzle).ifPresent(console::print));
        return Console.DONE;
    }

    private static void draw(Console console, HintOps.Given hint, Puzzle puzzle) {
        console.print(verdict(hint));
        advice(hint, puzzle).ifPresent(console::print);
        if (hint.next().isPresent() || !hint.takeBack().isEmpty()) {
            new PackingGrid(puzzle, hint.placed()).print(console);
        }
        hint.steps().ifPresent(steps -> Instructions.print(console, steps));
    }

    private static Optional<String> ways(HintOps.Given hint, Puzzle puzzle) {
        return hint.ways()
                .filter(ways -> hint.next().isPresent())
                .map(ways -> (hint.optimal()
                                ? "Before this hint, you had "
                                : "The time ran out, so this is a lower bound: before this hint, you had at least ")
                        + Words.count(ways, "way")
                        + (puzzle.mayInterlock() ? " for the pieces to fit." : " to finish."));
    }

    private static String verdict(HintOps.Given hint) {
        Boolean finishable = hint.finishable();
        if (finishable == null || !finishable) {
            return (finishable == null ? "Unknown whether it can be finished: " : "It cannot be finished: ")
                    + hint.reason().orElseThrow() + ".";
        }
        return hint.next().isEmpty() ? "It is finished." : "It can be finished.";
    }

    private static Optional<String> advice(HintOps.Given hint, Puzzle puzzle) {
        if (!Boolean.FALSE.equals(hint.finishable()) || puzzle.placed().laid().isEmpty()) {
            List<String> labels = Stream.concat(hint.next().stream(), hint.with().orElse(List.of()).stream())
                    .map(HintOps.Laid::label)
                    .toList();
            return hint.next().map(piece -> "Lay " + BuildSteps.listed(labels) + " next:");
        }
        if (hint.takeBack().isEmpty()) {
            return Optional.of(
                    hint.optimal()
                            ? "Taking pieces back does not help, since the empty board has no solution"
                                    + (puzzle.mayInterlock() ? " that can be built." : ".")
                            : "The time ran out before a piece to take back was found.");
        }
        String pieces = hint.takeBack().stream().map(HintCommand::named).collect(Collectors.joining(" and "));
        return Optional.of("Take back " + pieces + ", which leaves:");
    }

    /**
     * Names a piece for the user. One of several copies is identified by its first cell, because the user may have
     * numbered the copies differently.
     */
    private static String named(HintOps.Laid piece) {
        if (piece.label().equals(piece.name())) {
            return piece.name();
        }
        List<String> before = (piece.cells().substring(0, piece.cells().indexOf('#')) + "#")
                .lines()
                .toList();
        long layer = before.stream().filter("--"::equals).count() + 1;
        return "the " + piece.name() + " at " + (piece.cells().contains("--") ? "layer " + layer + ", " : "") + "row "
                + (before.size() - before.lastIndexOf("--") - 1) + ", column "
                + before.get(before.size() - 1).length();
    }
}
