package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.Allowance;
import dev.bestmove.api.PiecesOps;
import dev.bestmove.api.PuzzleFile;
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

    @Option(names = "--threads", paramLabel = "N", description = "How many threads count (default: all cores).")
    Optional<Integer> threads = Optional.empty();

    @Mixin
    Search.Timed search = new Search.Timed();

    @Override
    int run(Console console) throws IOException {
        PiecesOps.Pack request = request(console);
        Target picture = svg.isPresent() ? new Target(console, Source.path(svg.get())).sparingInputs("--svg") : null;
        Allowance allowance = search.allowance(console);
        PackingDrawing drawing = new PackingDrawing(console);
        PiecesOps.Packed reply;
        if (all) {
            reply = PiecesOps.packAll(request, allowance, solution -> {
                search.show(console, Map.of("solution", solution), unused -> drawing.solution(solution + "\n"));
                console.flush();
            });
            search.show(console, reply, drawing::summary);
        } else {
            reply = PiecesOps.pack(request, allowance);
            search.show(console, reply, packed -> {
                packed.solution().ifPresent(drawing::solution);
                drawing.summary(packed);
            });
        }
        reply.note().ifPresent(note -> console.say("bestmove: " + note));
        if (picture != null && reply.solution().isPresent()) {
            picture.write(
                    out -> out.write(PackingDrawing.svg(reply.solution().get()).getBytes(UTF_8)));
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
        Optional<PiecesOps.Pack> saved = pieces.isPresent()
                ? Optional.empty()
                : Optional.of(new Source(console, file.orElse(Source.STANDARD))
                        .json(puzzle -> puzzle.read(PuzzleFile::read)));
        return new PiecesOps.Pack(
                saved.isPresent() ? saved.get().pieces() : Source.textOrFile(console, "pieces", pieces.orElseThrow()),
                saved.isPresent() ? saved.get().board() : Source.textOrFile(console, "board", board.orElseThrow()),
                Optional.of(count),
                noFlip ? Optional.of(false) : saved.flatMap(PiecesOps.Pack::flip),
                noTurn ? Optional.of(false) : saved.flatMap(PiecesOps.Pack::turn),
                threads,
                search.limit());
    }
}
