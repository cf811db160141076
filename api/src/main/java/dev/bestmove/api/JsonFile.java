package dev.bestmove.api;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.core.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A rules, level or puzzle file. Being typed by hand, it may have comments and trailing commas. */
public final class JsonFile {
    private static final int FORMAT = 1;
    private static final ObjectReader READER = Json.MAPPER
            .readerFor(JsonNode.class)
            .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA);

    private final String text;
    private final ObjectNode content;

    public JsonFile(String text) {
        this.text = text.replace('\u00A0', ' ');
        try (JsonParser parser = READER.createParser(this.text)) {
            content = Json.object(this.text.isBlank() ? null : Json.tree(READER, parser), "the file");
        } catch (IOException e) {
            throw Json.syntax(e);
        }
    }

    /** Returns the object without its format, which is checked first, since a later one may have other fields. */
    static ObjectNode withoutFormat(JsonNode node, String what) {
        ObjectNode object = Json.object(node, what).deepCopy();
        JsonNode format = object.remove("format");
        if (format != null && Json.value("format", format, Integer.class) != FORMAT) {
            throw InputException.invalid("format " + format
                            + " is unknown to this version of bestmove, which reads format " + FORMAT)
                    .in("format");
        }
        return object;
    }

    static ObjectNode blank() {
        return Json.MAPPER.createObjectNode().put("format", FORMAT);
    }

    /** Reads the content. An error in one of its fields is moved to that field's place in the file. */
    public <T> T read(Function<JsonNode, T> reader) {
        try {
            return reader.apply(content);
        } catch (InputException e) {
            throw locate(e);
        }
    }

    /** The content, once the reader has found nothing wrong with it. */
    public JsonNode checkedBy(Consumer<JsonNode> reader) {
        return read(node -> {
            reader.accept(node);
            return node;
        });
    }

    private InputException locate(InputException error) {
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

    /** Reads an object that is a request's field; an error inside it gets a field such as {@code level.moves}. */
    static <T> T within(String field, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (InputException e) {
            String inner = e.field().isEmpty() || e.field().equals(field) ? "" : "." + e.field();
            throw new InputException(e.kind(), e.getMessage())
                    .at(e.line(), e.column())
                    .in(field + inner);
        }
    }
}
