package dev.bestmove.judge;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The task, format and seed of the {@code contest package} command that wrote a package, as its README records them.
 */
public record Origin(String task, String format, long seed) {
    /**
     * Reads the origin of the package in a folder. Returns an empty result if bestmove did not write a README there.
     */
    public static Optional<Origin> of(Path folder) throws IOException {
        Path readme = folder.resolve("README.md");
        if (!Files.isRegularFile(readme)) {
            return Optional.empty();
        }
        return Pattern.compile("`bestmove contest package (\\w+) --format (\\w+) --seed (-?[0-9]+)`")
                .matcher(Files.readString(readme, StandardCharsets.ISO_8859_1))
                .results()
                .map(found -> new Origin(found.group(1), found.group(2), new BigInteger(found.group(3)).longValue()))
                .findFirst();
    }
}
