package dev.bestmove.cli.rummy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.json.JsonFile;
import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import dev.bestmove.cli.console.Target;
import dev.bestmove.cli.console.WrittenLines;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.rummy.Strategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Reads and writes files of deal records. A file has one JSON record on each line, or a single record in any layout.
 */
final class RecordFile {
    /**
     * Recognises the record of a game that was left before the first action, which may be overwritten. Any other game
     * that a person played must be kept, because it cannot be reproduced.
     */
    static final Target.OwnOutput UNPLAYED = new Target.OwnOutput(
            "the empty record of an unplayed game",
            writtenRecords(record -> record.actions().equals(Optional.of(List.of()))));

    private RecordFile() {}

    static void write(DealRecord record, OutputStream out) {
        try {
            out.write(Json.write(record));
            out.write('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Recognises a file that an arena may overwrite: one that an arena wrote, and that nobody has added to. Every
     * player in it must be a built-in bot or one of {@code bots}, the current value of {@code --bots}. This protects
     * the games of a person or of another program.
     */
    static Target.OwnOutput ofArena(String bots) {
        List<String> entered = ProgramBot.commands(bots).stream()
                .map(words -> String.join(" ", words))
                .toList();
        return new Target.OwnOutput(
                "a record of games between built-in bots or the present --bots",
                writtenRecords(record -> record.names().orElseThrow().stream()
                        .allMatch(name -> entered.contains(name) || isBuiltIn(name))));
    }

    /**
     * Recognises records that pass the test {@code kind} and are exactly as bestmove writes them. Such a record has
     * names and a seed, and no deck.
     */
    private static Target.Recogniser writtenRecords(Predicate<DealRecord> kind) {
        return new WrittenLines(line -> {
            DealRecord record = JsonFile.read(line, DealRecord.class);
            return record.seed().isPresent()
                    && record.deck().isEmpty()
                    && record.names().isPresent()
                    && kind.test(record)
                    && line.equals(new String(Json.write(record), UTF_8));
        });
    }

    private static boolean isBuiltIn(String name) {
        try {
            Strategy.named(name, 0);
            return true;
        } catch (InputException unknown) {
            return false;
        }
    }

    /** Reads the deal with this number, counted from 1. If no number is given, the file must have only one deal. */
    static DealRecord read(Console console, String name, Optional<Long> number) throws IOException {
        long wanted = Bounds.check("deal", number.orElse(1L), 1, Integer.MAX_VALUE);
        DealRecord record;
        try (Reader text = SavedText.reader(new Source(console, name).open())) {
            JsonFile.Picked<DealRecord> picked = JsonFile.pick(text, wanted, DealRecord.class);
            if (picked.value().isEmpty()) {
                throw InputException.invalid(
                        "the file has " + Words.count(picked.seen(), "deal") + ", so no deal " + wanted);
            }
            if (number.isEmpty() && picked.seen() > 1) {
                throw InputException.invalid("the file has more than one deal; choose one with --deal, from 1");
            }
            record = picked.value().get();
        }
        console.origin("", "");
        return record;
    }
}
