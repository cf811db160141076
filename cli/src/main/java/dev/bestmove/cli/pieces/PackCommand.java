package dev.bestmove.cli.pieces;

import dev.bestmove.api.operation.Allowance;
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
import java.util.Map;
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
    @Mixin
    PuzzleFlags puzzleFlags = new PuzzleFlags();

    @Option(names = "--count", description = "Count the solutions too.")
    boolean count;

    @Option(
            names = "--no-distinct",
            description =
                    "With --count, skip the second count, which treats rotations and reflections as one solution.")
    boolean noDistinct;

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
        if (all && (count || atRandom || number.isPresent())) {
            String other = count ? "--count" : random ? "--random" : atRandom ? "--seed" : "--number";
            throw InputException.invalid("choose --all or " + other + ", not both");
        }
        if (noDistinct && !count && !all) {
            throw InputException.invalid("--no-distinct changes only what --count prints; add --count");
        }
        PiecesOps.Pack request = new PiecesOps.Pack(
                puzzleFlags.setting(console),
                Optional.of(count),
                Optional.of(!noDistinct),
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
            reply = PiecesOps.packAll(request, allowance, solution -> {
                flags.show(console, Map.of("solution", solution), unused -> {
                    new PackingGrid(puzzle, solution).print(console);
                    console.print("");
                });
                console.flush();
            });
            flags.show(console, reply, packed -> summarise(console, packed, false));
        } else {
            reply = PiecesOps.pack(request, allowance);
            flags.show(console, reply, packed -> {
                Optional.ofNullable(packed.solution())
                        .ifPresent(found -> new PackingGrid(puzzle, found).print(console));
                summarise(console, packed, atRandom || number.isPresent());
            });
        }
        reply.note().ifPresent(note -> console.say("bestmove: " + note));
        if (reply.reason().orElse("").matches("the (areas|volumes) differ.*")
                && request.puzzle().labels().isPresent()) {
            console.say("bestmove: this board has labels; name those to leave open with --leave");
        }
        picture.write(console, puzzle, Optional.ofNullable(reply.solution()));
        return Console.DONE;
    }

    /** Parses the value of {@code --number}. It may contain commas, so that a printed count can be pasted in. */
    private static BigInteger parseNumber(String number) {
        if (!number.matches("\\d+|\\d{1,3}(,\\d{3})++")) {
            throw InputException.invalid("--number is " + Words.quote(number) + "; expected a whole number, from 1");
        }
        return new BigInteger(number.replace(",", ""));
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
                                + "."));
    }
}
