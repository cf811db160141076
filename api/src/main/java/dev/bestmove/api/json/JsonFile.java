package dev.bestmove.api.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** A rules, level, puzzle or record file. Being typed by hand, it may have comments and trailing commas. */
public final class JsonFile {

    private static final JsonFactory READER = Json.FACTORY
            .rebuild()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    /** A series has no limit on its tokens. */
    private static final JsonFactory SERIES = READER.rebuild()
            .streamReadConstraints(
                    READER.streamReadConstraints().rebuild().maxTokenCount(-1).build())
            .build();

    private JsonFile() {}

    /**
     * Reads a file's record, and checks it. An error in one of its fields is moved to that field's place in the file.
     */
    public static <T extends Saved> T read(String typed, Class<T> record) {
        String text = typed.replace('\u00A0', ' ');
        ObjectNode content;
        try (JsonParser parser = READER.createParser(text)) {
            content = Json.object(text.isBlank() ? null : Trees.read(parser), "the file");
        } catch (IOException e) {
            throw Json.syntax(e);
        }
        try {
            T file = Binder.bind(content, record);
            file.check();
            return file;
        } catch (InputException e) {
            throw locate(e, text);
        }
    }

    /** The value that was asked for, if the file has it, and how many were seen up to the one after it. */
    public record Picked<T>(Optional<T> value, long seen) {}

    /** Reads one of the records that follow each other in a file of any size, by its number from 1. */
    public static <T extends Saved> Picked<T> pick(Reader text, long number, Class<T> record) throws IOException {
        try (JsonParser parser = SERIES.createParser(text)) {
            long seen = 0;
            for (; parser.nextToken() != null; parser.skipChildren()) {
                if (++seen == number) {
                    T value = checked(parser, record);
                    return new Picked<>(Optional.of(value), seen + (parser.nextToken() == null ? 0 : 1));
                }
            }
            return new Picked<>(Optional.empty(), seen);
        } catch (JsonProcessingException e) {
            throw Json.syntax(e);
        }
    }

    private static <T extends Saved> T checked(JsonParser parser, Class<T> record) throws IOException {
        JsonLocation start = parser.currentTokenLocation();
        try {
            ObjectNode content = Json.object(Trees.value(parser, parser.currentToken()), "the record");
            // A request that was saved as it was sent is a record too.
            content.remove(List.of("op", "id"));
            T value = Binder.bind(content, record);
            value.check();
            return value;
        } catch (InputException e) {
            throw new InputException(e.kind(), e.line() == 0 ? e.getMessage() : "in " + e.field() + ", " + e.describe())
                    .at(start.getLineNr(), start.getColumnNr());
        }
    }

    private static InputException locate(InputException error, String text) {
        String field = error.field().substring(error.field().lastIndexOf('.') + 1);
        String message = error.line() == 0 ? error.getMessage() : "in " + field + ", " + error.describe();
        try (JsonParser parser = READER.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.FIELD_NAME && parser.currentName().equals(field)) {
                    return new InputException(error.kind(), message)
                            .at(
                                    parser.currentTokenLocation().getLineNr(),
                                    parser.currentTokenLocation().getColumnNr());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new InputException(error.kind(), message);
    }
}
