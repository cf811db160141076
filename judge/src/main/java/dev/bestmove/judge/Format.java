package dev.bestmove.judge;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;

/** The ways in which judges want a task laid out. */
public enum Format {
    KATTIS,
    CMS,
    POLYGON;

    /** Every file of the package, by its path. The same seed gives the same bytes. */
    public SortedMap<String, byte[]> files(Problem problem, long seed) {
        Draft draft = new Draft(problem, seed);
        layout().write(draft);
        return draft.files;
    }

    /** The seed that the README of a package in this folder records, if there is one. */
    public static Optional<Long> recordedSeed(Path folder) throws IOException {
        Path readme = folder.resolve("README.md");
        if (!Files.isRegularFile(readme)) {
            return Optional.empty();
        }
        return Pattern.compile("`bestmove contest package \\w+ --format \\w+ --seed (-?[0-9]+)`")
                .matcher(Files.readString(readme, StandardCharsets.ISO_8859_1))
                .results()
                .map(found -> new BigInteger(found.group(1)).longValue())
                .findFirst();
    }

    Layout layout() {
        return switch (this) {
            case KATTIS -> new KattisLayout();
            case CMS -> new CmsLayout();
            case POLYGON -> new PolygonLayout();
        };
    }
}
