package dev.bestmove.judge;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Reads and validates one of a package's configuration files, which a teacher may have edited. Every error names the
 * file.
 */
record SettingsFile(Path file) {
    private static final BigDecimal MAX_NUMBER = BigDecimal.valueOf(1_000_000);

    FileSystemException fault(String cause) {
        return new FileSystemException(file.toString(), null, cause);
    }

    FileSystemException otherScoring(String found) {
        return fault(found + "; bestmove scores only groups that stand alone and earn all their points or none");
    }

    List<String> lines() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new BufferedReader(SavedText.reader(in)).lines().toList();
        }
    }

    Map<?, ?> yaml() throws IOException {
        try {
            Object content = new Load(LoadSettings.builder().build()).loadFromString(String.join("\n", lines()));
            if (Objects.requireNonNullElse(content, Map.of()) instanceof Map<?, ?> map) {
                return map;
            }
            throw fault("expected lines such as \"key: value\"");
        } catch (MarkedYamlEngineException e) {
            throw fault(e.getProblemMark()
                            .map(mark -> "line " + (mark.getLine() + 1) + ": ")
                            .orElse("")
                    + e.getProblem());
        } catch (YamlEngineException e) {
            throw fault(String.valueOf(e.getMessage()));
        }
    }

    /** Returns the mapping that is nested under a key, or an empty map if the key has no value. */
    Map<?, ?> section(String key, Map<?, ?> yaml) throws IOException {
        if (Objects.requireNonNullElse(yaml.get(key), Map.of()) instanceof Map<?, ?> section) {
            return section;
        }
        throw fault("expected indented lines such as \"key: value\" under " + key);
    }

    /** Refuses a misspelt key, which would otherwise have no effect. */
    void onlyKeys(Map<?, ?> yaml, List<String> known) throws IOException {
        for (Object key : yaml.keySet()) {
            if (!known.contains(String.valueOf(key))) {
                throw fault(Words.unknown("key", String.valueOf(key), known));
            }
        }
    }

    /** Returns a value as text, after checking that it is one of the allowed words. The first word is the default. */
    String oneOf(String key, @Nullable Object value, String... allowed) throws IOException {
        String text = Objects.toString(value, allowed[0]).strip();
        if (!List.of(allowed).contains(text)) {
            throw fault(
                    key + " is " + Words.quote(text) + "; bestmove can mark only with " + String.join(" or ", allowed));
        }
        return text;
    }

    /** Converts a size in MiB to bytes. Returns an empty result if the value is missing. */
    Optional<Long> mebibytes(String what, @Nullable Object value) throws IOException {
        if (value == null) {
            return Optional.empty();
        }
        long bytes = Math.round(number(what, value).doubleValue() * (1 << 20));
        if (bytes == 0) {
            throw fault(what + " is 0; expected a number of MiB above 0");
        }
        return Optional.of(bytes);
    }

    BigDecimal number(String what, @Nullable Object value) throws IOException {
        String text = Objects.toString(value, "").strip();
        if (!text.matches("[0-9]+(\\.[0-9]*)?") || new BigDecimal(text).compareTo(MAX_NUMBER) > 0) {
            throw fault(what + (text.isEmpty() ? " is missing" : " is " + Words.quote(text))
                    + "; expected a number from 0 to 1,000,000, such as 2 or 2.5");
        }
        return new BigDecimal(text);
    }

    Duration time(String what, @Nullable Object value, int millisEach) throws IOException {
        long millis = Math.round(number(what, value).doubleValue() * millisEach);
        if (millis == 0) {
            throw fault(what + " is 0; expected a time above 0");
        }
        return Duration.ofMillis(millis);
    }
}
