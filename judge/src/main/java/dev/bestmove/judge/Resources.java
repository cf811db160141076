package dev.bestmove.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Loads the resources that go into packages: statements, editorials and source code. */
final class Resources {
    private static final Pattern OWN_HEADER = Pattern.compile("#include \"(.*)\"\n");
    private static final Pattern STANDARD_HEADER = Pattern.compile("#include <.*>\n");

    private Resources() {}

    static String text(String name) {
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns a C++ program as one file that needs only the standard library. Each of bestmove's own headers is inlined
     * once. The program's first line, a comment, stays first, and {@code defines} follows it.
     */
    static String standAlone(String name, String defines) {
        String[] parts = withHeaders(name, new HashSet<>()).split("\n", 2);
        String includes = STANDARD_HEADER
                .matcher(parts[1])
                .results()
                .map(MatchResult::group)
                .distinct()
                .sorted()
                .collect(Collectors.joining());
        return (parts[0] + "\n" + defines + includes + "\n"
                        + STANDARD_HEADER.matcher(parts[1]).replaceAll(""))
                .replaceAll("\n{3,}", "\n\n");
    }

    private static String withHeaders(String name, Set<String> written) {
        return OWN_HEADER.matcher(text(name).replace("#pragma once\n", "")).replaceAll(include -> {
            String header = URI.create(name).resolve(include.group(1)).getPath();
            return written.add(header) ? Matcher.quoteReplacement(withHeaders(header, written) + "\n") : "";
        });
    }
}
