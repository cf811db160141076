package dev.bestmove.cli.pieces;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.pieces.ApartOps;
import dev.bestmove.api.pieces.BuildSteps;
import dev.bestmove.api.pieces.PackReplies;
import dev.bestmove.api.pieces.PiecesOps;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code pieces pack} command, which finds, lists or counts the solutions of a packing puzzle. */
@Command(
        name = "pack",
        description = "Cover a board or fill a box with pieces.",
        footer = "%nExample:%n  bestmove pieces pack --pieces pentominoes --board 6x10 --count"
                + "%n  bestmove pieces pack --pieces soma --board 3x3x3 --random --seed 7")
final class PackCommand extends Action {
    private static final String UNDECIDED =
            "The pieces fit, but the time or the memory ran out before it was known whether they come apart.";

    @Mixin
    PuzzleFlags puzzleFlags = new PuzzleFlags();

    @Option(names = "--count", description = "Count the solutions too.")
    boolean count;

    @Option(
            names = "--no-distinct",
            description =
                    "With --count, skip the second count, which treats rotations and reflections as one solution.")
    boolean noDistinct;

    @Option(
            names = "--apart",
            description = "Count the solutions of a solid, and how many of the distinct ones come apart by sliding.")
    boolean apart;

    @Option(
            names = "--mirrors",
            negatable = true,
            description = "Whether the distinct count takes mirror images for the same solution.")
    Optional<Boolean> mirrors = Optional.empty();

    @Option(names = "--all", description = "Print every solution, as it is found.")
    boolean all;

    @Option(names = "--number", paramLabel = "K", description = "Show the Kth solution, in the order of --all.")
    Optional<String> number = Optional.empty();

    @Option(names = "--random", description = "Show a random solution. All solutions are equally likely.")
    boolean random;

    @Option(names = "--seed", paramLabel = "N", description = "The seed for --random, which it implies; 1 by default.")
    Optional<Long> seed = Optional.empty();

    @Mixin
    PictureFlag picture = new PictureFlag();

    @Mixin
    Threads threads = new Threads();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    @Override
    public int run(Console console) throws IOException {
        boolean atRandom = random || seed.isPresent();
        if (all && (count || apart || atRandom || number.isPresent())) {
            String other =
                    count ? "--count" : apart ? "--apart" : random ? "--random" : atRandom ? "--seed" : "--number";
            throw InputException.invalid("choose --all or " + other + ", not both");
        }
        if (noDistinct && (apart || mirrors.isPresent())) {
            throw InputException.invalid("choose --no-distinct or " + (apart ? "--apart" : "--mirrors") + ", not both");
        }
        if (mirrors.isPresent() && !count && !apart) {
            throw InputException.invalid("mirror images matter only to the distinct count; add --count");
        }
        if (noDistinct && !count && !all) {
            throw InputException.invalid("--no-distinct changes only what --count prints; add --count");
        }
        PiecesOps.Pack request = new PiecesOps.Pack(
                puzzleFlags.setting(console, mirrors),
                Optional.of(count || apart),
                Optional.of(!noDistinct),
                Optional.of(apart),
                number.map(PackCommand::parseNumber),
                Optional.of(atRandom),
                seed,
                threads.field(),
                flags.limit());
        picture.check(console);
        Puzzle puzzle = request.puzzle().puzzle();
        Allowance allowance = flags.allowance(console);
        PiecesOps.Packed reply;
        if (all) {
            reply = PackReplies.packAll(request, allowance, solution -> {
                flags.show(console, solution, listed -> {
                    new PackingGrid(puzzle, listed.solution()).print(console);
                    listed.comesApart()
                            .filter(verdict -> !verdict.known().orElse(false))
                            .ifPresent(verdict -> console.print(
                                    verdict.known().isPresent() ? "This one does not come apart." : UNDECIDED));
                    console.print("");
                });
                console.flush();
            });
            flags.show(console, reply, packed -> summarise(console, packed, false));
        } else {
            reply = PackReplies.pack(request, allowance);
            flags.show(console, reply, packed -> {
                Optional.ofNullable(packed.solution()).ifPresent(found -> {
                    new PackingGrid(puzzle, found).print(console);
                    explainBuilding(console, packed, atRandom || number.isPresent());
                });
                summarise(console, packed, atRandom || number.isPresent());
            });
        }
        reply.note().ifPresent(note -> console.say("bestmove: " + note));
        if (reply.reason().orElse("").matches("the (areas|volumes) differ.*")
                && request.puzzle().labels().isPresent()) {
            console.say("bestmove: this board has labels; name those to leave open with --leave");
        }
        picture.write(console, puzzle, Optional.ofNullable(reply.solution()), reply.steps());
        return Console.DONE;
    }

    /** Parses the value of {@code --number}. It may contain commas, so that a printed count can be pasted in. */
    private static BigInteger parseNumber(String number) {
        if (!number.matches("\\d+|\\d{1,3}(,\\d{3})++")) {
            throw InputException.invalid("--number is " + Words.quote(number) + "; expected a whole number, from 1");
        }
        return new BigInteger(number.replace(",", ""));
    }

    private static void explainBuilding(Console console, PiecesOps.Packed packed, boolean chosen) {
        Optional<Boolean> comesApart = packed.comesApart().flatMap(ApartOps.Verdict::known);
        if (packed.steps().isPresent()) {
            console.print(packed.level()
                            .filter(level -> level > 0)
                            .map(level -> "It comes apart, at level " + level + ". ")
                            .orElse("")
                    + "To build it:");
            Instructions.print(console, packed.steps().get());
        } else if (comesApart.isPresent()) {
            console.print((chosen
                            ? "The pieces fit, but this solution does not come apart"
                            : "The pieces fit, but no solution comes apart")
                    + " by sliding. Here, " + BuildSteps.listed(packed.stuck().orElse(List.of("the pieces")))
                    + " are locked together.");
        } else if (packed.comesApart().isPresent()) {
            console.print(UNDECIDED);
        }
    }

    private static void summarise(Console console, PiecesOps.Packed packed, boolean chosen) {
        String none = chosen ? "No such solution: " : "No solution: ";
        String unknown = chosen ? "No solution can be shown: " : "Unknown whether there is a solution: ";
        packed.reason().ifPresent(reason -> console.print((packed.optimal() ? none : unknown) + reason + "."));
        packed.tilings()
                .filter(tilings -> packed.optimal() || tilings.signum() > 0)
                .ifPresent(tilings ->
                        console.print((packed.optimal() ? "" : "The time ran out, so this is a lower bound: at least ")
                                + Words.count(tilings, "tiling")
                                + packed.distinct()
                                        .map(distinct -> ", " + Words.number(distinct) + " distinct")
                                        .orElse("")
                                + packed.apart()
                                        .map(apart -> ", of which " + Words.number(apart)
                                                + (apart.equals(BigInteger.ONE) ? " comes" : " come") + " apart")
                                        .orElse("")
                                + "."));
    }
}
