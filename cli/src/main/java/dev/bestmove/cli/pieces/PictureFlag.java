package dev.bestmove.cli.pieces;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Target;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Option;

/** {@code --svg}. */
final class PictureFlag {
    @Option(
            names = "--svg",
            paramLabel = "FILE",
            description = "Write a picture of the board as it is shown; for a solid, of how to build it.")
    Optional<String> svg = Optional.empty();

    /** To be called once the inputs are read, and before the search. */
    void check(Console console) throws IOException {
        Target.of(console, "--svg", svg);
    }

    /** The drawing is a reply's; there is none if no solution was found. */
    void write(Console console, Puzzle puzzle, Optional<String> drawing) throws IOException {
        if (svg.isPresent() && drawing.isPresent()) {
            Sketch sketch = new Sketch(puzzle, drawing.get());
            String picture = sketch.layers == 1 ? FlatPicture.of(sketch) : BuildPicture.of(sketch);
            new Target(console, Source.path(svg.get())).write(out -> out.write(picture.getBytes(UTF_8)));
        } else if (svg.isPresent()) {
            console.say("bestmove: no solution was found, so no picture was written");
        }
    }
}
