package dev.bestmove.cli.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.pieces.PiecesOps;
import dev.bestmove.api.pieces.PuzzleFile;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Target;
import dev.bestmove.cli.console.Threads;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pieces pack}. */
@Command(
        name = "pack",
        description = "Cover a board exactly, using every piece once.",
        footer = "%nExample:%n  bestmove pieces pack --pieces pentominoes --board 6x10 --count")
final class PackCommand extends Action {
    @Parameters(arity = "0..1", paramLabel = "PUZZLE", description = "A puzzle file, in place of --pieces and --board.")
    Optional<String> file = Optional.empty();

    @Option(
            names = "--pieces",
            paramLabel = "SET|FILE",
            description = "pentominoes, tetrominoes, skyline numbers, or a file of drawings.")
    Optional<String> pieces = Optional.empty();

    @Option(names = "--board", paramLabel = "6x10|FILE", description = "Rows by columns, or a file with a drawing.")
    Optional<String> board = Optional.empty();

    @Option(names = "--count", description = "Count the solutions too.")
    boolean count;

    @Option(names = "--all", description = "Print every solution, as it is found.")
    boolean all;

    @Option(names = "--svg", paramLabel = "FILE", description = "Write a picture of the first solution.")
    Optional<String> svg = Optional.empty();

    @Option(names = "--no-flip", description = "Pieces may not be flipped over.")
    boolean noFlip;

    @Option(names = "--no-turn", description = "Pieces may not be turned.")
    boolean noTurn;

    @Mixin
    Threads threads = new Threads();

    @Mixin
    ReplyFlags.Timed flags = new ReplyFlags.Timed();

    @Override
    public int run(Console console) throws IOException {
        PiecesOps.Pack request = request(console);
        Target picture = svg.isPresent() ? new Target(console, Source.path(svg.get())).sparingInputs("--svg") : null;
        Allowance allowance = flags.allowance(console);
        PackingDrawing drawing = new PackingDrawing(console);
        PiecesOps.Packed reply;
        if (all) {
            reply = PiecesOps.packAll(request, allowance, solution -> {
                flags.show(console, Map.of("solution", solution), unused -> drawing.solution(solution + "\n"));
                console.flush();
            });
            flags.show(console, reply, drawing::summary);
        } else {
            reply = PiecesOps.pack(request, allowance);
            flags.show(console, reply, packed -> {
                Optional.ofNullable(packed.solution()).ifPresent(drawing::solution);
                drawing.summary(packed);
            });
        }
        reply.note().ifPresent(note -> console.say("bestmove: " + note));
        String solution = reply.solution();
        if (picture != null && solution != null) {
            picture.write(out -> out.write(PackingDrawing.svg(solution).getBytes(UTF_8)));
        } else if (picture != null) {
            console.say("bestmove: no solution was found, so no picture was written");
        }
        return Console.DONE;
    }

    private PiecesOps.Pack request(Console console) throws IOException {
        if (all && count) {
            throw InputException.invalid("choose --all or --count, not both");
        }
        if (pieces.isPresent() != board.isPresent() || pieces.isPresent() && file.isPresent()) {
            throw InputException.invalid("give --pieces and --board, or a puzzle file");
        }
        PiecesOps.Setting given = pieces.isPresent()
                ? new PiecesOps.Setting(
                        Source.textOrFile(console, "pieces", pieces.get()),
                        Source.textOrFile(console, "board", board.orElseThrow()),
                        Optional.empty(),
                        Optional.empty())
                : new Source(console, file.orElse(Source.STANDARD))
                        .json(PuzzleFile.class)
                        .setting();
        return new PiecesOps.Pack(
                new PiecesOps.Setting(
                        given.pieces(),
                        given.board(),
                        noFlip ? Optional.of(false) : given.flip(),
                        noTurn ? Optional.of(false) : given.turn()),
                Optional.of(count),
                threads.field(),
                flags.limit());
    }
}
