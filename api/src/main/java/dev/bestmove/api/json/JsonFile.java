package dev.bestmove.api.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A rules, level or puzzle file. Being typed by hand, it may have comments and trailing commas. */
public final class JsonFile {

    private static final JsonFactory READER = Json.FACTORY
            .rebuild()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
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
