package dev.bestmove.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.JsonFile;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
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

/**
 * An input file that was named on the command line, or standard input.
 *
 * @param name the file's name, or {@code -} for standard input
 */
public record Source(Console console, String name) {
    /** The file name that stands for standard input or output. */
    public static final String STANDARD = "-";

    private static final int MAX_TEXT_BYTES = 16 << 20;

    /** Converts a name from the command line to a path. An invalid name throws an {@code IOException} that names it. */
    public static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new FileSystemException(name, null, "this is no file name");
        }
    }

    /** Returns the name to use in messages. */
    public String shown() {
        return name.equals(STANDARD) ? "standard input" : name;
    }

    /** Stops any {@link Target} from overwriting this file. {@link #open} does this too. */
    public void protect() {
        console.sources.add(this);
    }

    /** Opens the file. From now on, an input error that names no field is reported with this file's name. */
    public InputStream open() throws IOException {
        console.origin("", shown());
        protect();
        if (name.equals(STANDARD)) {
            // Never close standard input, because Target may still need to compare it with an output file.
            return new FilterInputStream(console.in) {
                @Override
                public void close() {}
            };
        }
        if (Files.isDirectory(path(name))) {
            throw new FileSystemException(name, null, "this is a directory; expected a file");
        }
        console.progress.start();
        return new FilterInputStream(Files.newInputStream(path(name))) {
            /** Always returns 0. The JDK's stream would seek to find the answer, which fails on a pipe. */
            @Override
            public int available() {
                return 0;
            }
        };
    }

    /**
     * Reads the whole file, up to 16 MiB, as the text of a request's field. Errors in that field will name this file.
     */
    public String text(String field) throws IOException {
        console.origin(field, shown());
        try (InputStream in = SavedText.utf8(open())) {
            byte[] bytes = in.readNBytes(MAX_TEXT_BYTES + 1);
            if (bytes.length > MAX_TEXT_BYTES) {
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
    public <T extends Saved> T json(Class<T> record) throws IOException {
        T value = JsonFile.read(text(""), record);
        console.origin("", "");
        return value;
    }

    /** Guesses whether a flag's value is a file name, rather than the text itself. */
    static boolean isFile(String value) {
        return value.equals(STANDARD)
                || new File(value).exists() && !new File(value).isDirectory()
                || value.matches("[^\\n]*[\\w-]\\.[A-Za-z]{3,4}");
    }

    /**
     * Returns the text for a flag that takes either a text or a file name. A drawing such as {@code X.XXX} can look
     * like a file name, so it is read as a file only if that file exists.
     */
    public static String textOrFile(Console console, String field, String value) throws IOException {
        boolean inLetters = field.equals("placed") || field.equals("pieces") && value.matches("[A-Z.-]*/[A-Z./-]*");
        boolean drawn = inLetters ? !value.matches("(?is)-|.*\\.(txt|csv|tsv|json)") : value.matches("[#?./Xx-]{2,}");
        return isFile(value) && (!drawn || new File(value).isFile()) ? new Source(console, value).text(field) : value;
    }

    /**
     * Returns the rules for a flag that takes either a preset's name or a rules file. If a preset and a file have the
     * same name, the preset is used.
     *
     * @param preset the rules that result from reading {@code value} as a preset's name
     * @param file the record that a rules file is read into
     */
    public static <T extends Saved> T rules(Console console, String value, T preset, Class<? extends T> file)
            throws IOException {
        try {
            preset.check();
            return preset;
        } catch (InputException noPreset) {
            if (!isFile(value) && !value.contains("/")) {
                throw noPreset;
            }
            return new Source(console, value).json(file);
        }
    }
}
