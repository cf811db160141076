package dev.bestmove.cli.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Stamp;
import dev.bestmove.cli.console.Target;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --svg}. */
final class PictureFlag {
    private static final Stamp STAMP = new Stamp("pieces");

    @Option(
            names = "--svg",
            paramLabel = "FILE",
            description = "Write a picture of the board as it is shown; for a solid, of how to build it.")
    Optional<String> svg = Optional.empty();

    @Mixin
    OutputFlags output = new OutputFlags();

    private Optional<Target> target = Optional.empty();

    /** To be called once the inputs are read, and before the search. */
    void check(Console console) throws IOException {
        target = output.file(console, "--svg", svg, STAMP.unedited());
    }

    /** The drawing is a reply's; there is none if no solution was found. */
    void write(Console console, Puzzle puzzle, Optional<String> drawing) throws IOException {
        if (target.isPresent() && drawing.isPresent()) {
            PackingGrid grid = new PackingGrid(puzzle, drawing.get());
            String picture = grid.layers == 1 ? FlatPicture.of(grid) : BuildPicture.of(grid);
            target.get().write(out -> out.write(STAMP.on(picture).getBytes(UTF_8)));
        } else if (target.isPresent()) {
            console.say("bestmove: no solution was found, so no picture was written");
        }
    }
}
