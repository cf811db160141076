package dev.bestmove.cli.match3;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Objects;

/** Fills in the Mustache templates of this package. They read a record's components by name, and escape all text. */
final class HtmlTemplates {
    private HtmlTemplates() {}

    static String fill(String name, Record values) throws IOException {
        try (Reader template = resource(name)) {
            return Mustache.compiler()
                    .withLoader(HtmlTemplates::resource)
                    .compile(template)
                    .execute(values);
        }
    }

    private static Reader resource(String name) {
        return new InputStreamReader(Objects.requireNonNull(HtmlTemplates.class.getResourceAsStream(name)), UTF_8);
    }
}
