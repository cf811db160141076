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

/** A file named on the command line, or standard input. */
public record Source(Console console, String name) {
    public static final String STANDARD = "-";

    private static final int MAX_TEXT_BYTES = 16 << 20;

    public static Path path(String name) throws IOException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new FileSystemException(name, null, "this is no file name");
        }
    }

    public String shown() {
        return name.equals(STANDARD) ? "standard input" : name;
    }

    /** Keeps any {@link Target} from replacing this file. Opening it does so too. */
    public void protect() {
        console.sources.add(this);
    }

    /** Opens the stream. From now on, an error that names no field is taken to be in it. */
    public InputStream open() throws IOException {
        console.origin("", shown());
        protect();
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
        return new FilterInputStream(Files.newInputStream(path(name))) {
            /** The JDK's stream would seek to tell, which fails on a pipe. */
            @Override
            public int available() {
                return 0;
            }
        };
    }

    /** The whole text, as that of a request's field. */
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

    /** Whether a flag's value names a file rather than being the text itself. */
    static boolean isFile(String value) {
        return value.equals(STANDARD)
                || new File(value).exists() && !new File(value).isDirectory()
                || value.matches("[^\\n]*[\\w-]\\.[A-Za-z]{3,4}");
    }

    /** A flag's text, or the text of the file that it names. A drawing may end as a file's name does: {@code X.XXX}. */
    public static String textOrFile(Console console, String field, String value) throws IOException {
        boolean inLetters = field.equals("placed") || field.equals("pieces") && value.matches("[A-Z.-]*/[A-Z./-]*");
        boolean drawn = inLetters ? !value.matches("(?is)-|.*\\.(txt|csv|tsv|json)") : value.matches("[#?./Xx-]{2,}");
        return isFile(value) && (!drawn || new File(value).isFile()) ? new Source(console, value).text(field) : value;
    }

    /**
     * The preset that a flag's value names, or the content of a rules file. A preset wins over a file of the same name.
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
