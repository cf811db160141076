package dev.bestmove.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;

/**
 * Recognises a command's own output line by line. Every line must satisfy {@code isOwnLine}, and must have a line end.
 * The file is streamed, so it may have any size.
 */
public record WrittenLines(Predicate<String> isOwnLine) implements Target.Recogniser {
    /** No command writes a longer line. The limit stops an unrelated file from filling the heap. */
    private static final int MAX_LINE_BYTES = 4 << 20;

    @Override
    public boolean isIn(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            for (int next = in.read(); next >= 0 && line.size() < MAX_LINE_BYTES; next = in.read()) {
                if (next != '\n') {
                    line.write(next);
                } else if (isOwnLine.test(line.toString(UTF_8))) {
                    line.reset();
                } else {
                    return false;
                }
            }
            return line.size() == 0;
        }
    }
}
