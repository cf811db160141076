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
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** A file of a package's settings, which a teacher may have edited. Every error names it. */
record Settings(Path file) {
    private static final BigDecimal LARGEST = BigDecimal.valueOf(1_000_000);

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
            if (new Load(LoadSettings.builder().build()).loadFromString(String.join("\n", lines()))
                    instanceof Map<?, ?> map) {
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

    BigDecimal number(String what, @Nullable Object value) throws IOException {
        String text = Objects.toString(value, "").strip();
        if (!text.matches("[0-9]+(\\.[0-9]*)?") || new BigDecimal(text).compareTo(LARGEST) > 0) {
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
