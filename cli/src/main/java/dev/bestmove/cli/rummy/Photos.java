package dev.bestmove.cli.rummy;

import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.api.rummy.ScanOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Fault;
import dev.bestmove.vision.PhotoFile;
import dev.bestmove.vision.Picture;
import dev.bestmove.vision.TileScanner;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Reads the photographs that are named on the command line. */
final class Photos {
    private static final int MAX_MIB = 80;

    private Photos() {}

    /** Tells whether a flag's value ends as a picture's name does, or is a file's path. No list of cards does either. */
    private static boolean isNamedBy(String value) {
        String ending = value.substring(value.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        return List.of("jpg", "jpeg", "png", "heic", "heif", "webp", "avif").contains(ending)
                || (value.contains(".") || value.contains("/")) && new File(value).isFile();
    }

    static String describe(Fault fault) {
        return "row " + fault.meld() + " (" + fault.cards() + "): " + fault.reason();
    }

    /** Decodes a file. Until another file is opened, an input error that names no field is reported with its name. */
    static Picture open(Console console, String name) throws IOException {
        try (InputStream in = new Source(console, name).open()) {
            byte[] file = in.readNBytes((MAX_MIB << 20) + 1);
            if (file.length > MAX_MIB << 20) {
                throw InputException.limit("the file is larger than the limit of " + MAX_MIB + " MiB");
            }
            return PhotoFile.decode(file);
        }
    }

    /** Returns a reading as the value of {@code --table}, or for a rack, of {@code --hand}. */
    static String text(ScanOps.PhotoReading reading, boolean rack) {
        return rack ? reading.table().replace(" | ", " ") : reading.table();
    }

    /** Like {@link #tiles}, for a {@code --table} that may be left out. */
    static Optional<String> table(Console console, RummyRules rules, Optional<String> value) throws IOException {
        return value.isEmpty() ? value : Optional.of(tiles(console, rules, "table", value.get()));
    }

    /**
     * Returns the tiles that {@code --hand} or {@code --table} gives. If its value names a photograph, this reads it,
     * and tells the user what it read and what to check. Any other value is returned as it is.
     */
    static String tiles(Console console, RummyRules rules, String field, String value) throws IOException {
        if (!isNamedBy(value)) {
            return value;
        }
        ScanOps.requireTiles(rules);
        boolean rack = field.equals("hand");
        ScanOps.PhotoReading reading = ScanOps.reading(TileScanner.scan(open(console, value)), rules, rack);
        if (reading.tiles().isEmpty()) {
            throw InputException.invalid(
                    reading.faults().get(0).reason() + (rack ? "" : ". If the table is empty, leave --table out"));
        }
        String text = text(reading, rack);
        console.say("bestmove: read " + Words.escape(value) + " as --" + field + " \"" + text + "\"");
        for (Fault fault : reading.faults()) {
            console.say("bestmove: check " + (rack ? "your rack: " + fault.reason() : describe(fault)));
        }
        console.origin("", "");
        console.origin(field, "--" + field + " as read from " + value);
        return text;
    }
}
