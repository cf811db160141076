package dev.bestmove.cli.rummy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.ScanOps;
import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.ReplyFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Stamp;
import dev.bestmove.cli.console.Target;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Fault;
import dev.bestmove.vision.Picture;
import dev.bestmove.vision.TileScanner;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code rummy scan} command. */
@Command(
        name = "scan",
        description = "Read the tiles in a photograph. Exits with 1 if there is something to check.",
        footer = "%nExample:%n  bestmove rummy scan examples/photos/table.jpg")
final class ScanCommand extends Action {
    private static final Stamp STAMP = new Stamp("rummy scan");

    @Parameters(paramLabel = "PHOTO", description = "A JPEG or PNG file, or - for standard input.")
    String photo = "";

    @Option(names = "--rules", paramLabel = "NAME|FILE", description = "rummikub (the default), okey, or a rules file.")
    String rules = "rummikub";

    @Option(names = "--rack", description = "The photograph shows a rack, so its rows need not be melds.")
    boolean rack;

    @Option(names = "--svg", paramLabel = "FILE", description = "Write the photograph with the reading drawn on it.")
    Optional<String> svg = Optional.empty();

    @Mixin
    OutputFlags output = new OutputFlags();

    @Mixin
    ReplyFlags flags = new ReplyFlags();

    @Override
    public int run(Console console) throws IOException {
        RummyRules game = Source.rules(console, rules, new RummyRules.Preset(rules), RummyRules.Changed.class);
        ScanOps.requireTiles(game);
        if (svg.orElse("").matches("(?i).*\\.(jpe?g|png)")) {
            throw InputException.invalid("--svg writes an SVG picture, so give it a name that ends in .svg");
        }
        new Source(console, photo).protect();
        Optional<Target> target = output.file(console, "--svg", svg, STAMP.unedited());
        Picture picture = Photos.open(console, photo);
        ScanOps.PhotoReading reading = ScanOps.reading(TileScanner.scan(picture), game, rack);
        if (target.isPresent()) {
            target.get()
                    .write(out ->
                            out.write(STAMP.on(ScanPicture.of(picture, reading)).getBytes(UTF_8)));
        }
        flags.show(console, reading, read -> print(console, read, PlayPrinter.under(game, console)));
        return reading.faults().isEmpty() ? Console.DONE : Console.NO;
    }

    private void print(Console console, ScanOps.PhotoReading reading, PlayPrinter printer) {
        if (reading.tiles().isEmpty()) {
            String reason = reading.faults().get(0).reason();
            console.print(reason.substring(0, 1).toUpperCase(Locale.ROOT) + reason.substring(1) + ".");
            return;
        }
        int rows = reading.tiles().get(reading.tiles().size() - 1).meld();
        console.print(console.style.bold(
                "Read " + Words.count(reading.tiles().size(), "tile") + " in " + Words.count(rows, "row") + "."));
        // The reading stays on one line, so that it can be pasted into --table or --hand.
        console.print(printer.cards(Photos.text(reading, rack)));
        for (Fault fault : reading.faults()) {
            console.print("Check " + Photos.describe(fault));
        }
        if (!rack && reading.faults().stream().map(Fault::meld).distinct().count() * 2 > rows) {
            console.say("bestmove: if this is a rack, add --rack, and its rows need not be melds");
        }
    }
}
