package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.api.Json;
import dev.bestmove.api.JsonFile;
import dev.bestmove.core.InputException;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.core.internal.Words;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A file named on the command line, or standard input. */
record Source(Console console, String name) {
    static final String STANDARD = "-";

    private static final int MOST_TEXT_BYTES = 16 << 20;

    static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new FileSystemException(name, null, "this is no file name");
        }
    }

    String shown() {
        return name.equals(STANDARD) ? "standard input" : name;
    }

    /** Opens the stream. From now on, an error that names no field is taken to be in it. */
    InputStream open() throws IOException {
        console.origin("", shown());
        console.sources.add(this);
        if (name.equals(STANDARD)) {
            // It stays open, so that it can still be told from a file that is to be written.
            return new FilterInputStream(console.in) {
                @Override
                public void close() {}
            };
        }
        if (Files.isDirectory(path(name))) {
            throw new FileSystemException(name, null, "this is a directory; expected a file");
        }
        console.progress.start();
        return Files.newInputStream(path(name));
    }

    /** The whole text, as that of a request's field. */
    String text(String field) throws IOException {
        console.origin(field, shown());
        try (InputStream in = SavedText.utf8(open())) {
            byte[] bytes = in.readNBytes(MOST_TEXT_BYTES + 1);
            if (bytes.length > MOST_TEXT_BYTES) {
                throw InputException.limit("the file is larger than the limit of 16 MiB");
            }
            return decoded(bytes);
        }
    }

    private static String decoded(byte[] bytes) {
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        try {
            return UTF_8.newDecoder().decode(rest).toString();
        } catch (CharacterCodingException e) {
            List<String> lines =
                    (new String(bytes, 0, rest.position(), UTF_8) + " ").lines().toList();
            throw InputException.invalid(Words.NOT_TEXT)
                    .at(lines.size(), lines.get(lines.size() - 1).length());
        }
    }

    /** Reads a rules, level or puzzle file. */
    <T> T json(Function<JsonFile, T> reader) throws IOException {
        T value = reader.apply(new JsonFile(text("")));
        console.origin("", "");
        return value;
    }

    /** Whether a flag's value names a file rather than being the text itself. */
    static boolean isFile(String value) {
        return value.equals(STANDARD)
                || new File(value).exists() && !new File(value).isDirectory()
                || value.matches("[^\\n]*[\\w-]\\.[A-Za-z]{3,4}");
    }

    /** A flag's text, or the text of the file that it names. */
    static String textOrFile(Console console, String field, String value) throws IOException {
        return isFile(value) ? new Source(console, value).text(field) : value;
    }

    /** A preset's name, or the content of a rules file. A preset wins over a file of the same name. */
    static JsonNode rules(Console console, String value, Consumer<JsonNode> reader) throws IOException {
        try {
            reader.accept(Json.text(value));
            return Json.text(value);
        } catch (InputException noPreset) {
            if (!isFile(value) && !value.contains("/")) {
                throw noPreset;
            }
            return new Source(console, value).json(file -> file.checkedBy(reader));
        }
    }
}
