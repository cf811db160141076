package dev.bestmove.cli.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.pieces.ApartOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Stamp;
import dev.bestmove.cli.console.Target;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code --svg} flag, which writes a picture of the board to a file. */
final class PictureFlag {
    private static final Stamp STAMP = new Stamp("pieces");

    @Option(
            names = "--svg",
            paramLabel = "FILE",
            description = "Write the board as an SVG picture. For a 3D puzzle, it shows the assembly steps.")
    Optional<String> svg = Optional.empty();

    @Mixin
    OutputFlags output = new OutputFlags();

    private Optional<Target> target = Optional.empty();

    /** Checks that the file may be written. Call it after the inputs are read, and before the search starts. */
    void check(Console console) throws IOException {
        target = output.file(console, "--svg", svg, STAMP.unedited());
    }

    /**
     * Writes the picture, if one was requested. {@code drawing} comes from a reply, and is empty if it has no solution.
     */
    void write(Console console, Puzzle puzzle, Optional<String> drawing, Optional<List<ApartOps.Step>> steps)
            throws IOException {
        if (target.isPresent() && drawing.isPresent()) {
            PackingGrid grid = new PackingGrid(puzzle, drawing.get());
            String picture = grid.layers == 1 ? FlatPicture.of(grid) : BuildPicture.of(grid, steps.orElse(List.of()));
            target.get().write(out -> out.write(STAMP.on(picture).getBytes(UTF_8)));
        } else if (target.isPresent()) {
            console.say("bestmove: no solution was found, so no picture was written");
        }
    }
}
