package dev.bestmove.api.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Parses JSON strictly and within limits, and writes records as JSON. Jackson's errors are reworded for users. */
public final class Json {
    /** The size limit of one request, in bytes. */
    public static final int MAX_BYTES = 16 << 20;

    static final String AN_OBJECT = "a JSON object, in braces";

    private static final int MAX_DEPTH = 32;
    /**
     * The limit on a request's tokens. No real request comes near it, and a tree of millions of tiny values would take
     * far more memory than its text.
     */
    private static final int MAX_TOKENS = 100_000;

    static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .rootValueSeparator("")
            .build();

    /** Code that writes one JSON value to a generator. */
    @FunctionalInterface
    interface Writing {
        void to(JsonGenerator out) throws IOException;
    }

    private Json() {}

    /** Returns the error for a request that is larger than {@link #MAX_BYTES}. */
    public static InputException tooLarge() {
        return InputException.limit("the request is larger than the limit of 16 MiB");
    }

    static ObjectNode object(byte[] bytes) {
        try (JsonParser parser = parser(bytes)) {
            return object(Trees.read(parser), "the request");
        } catch (IOException e) {
            throw syntax(e);
        }
    }

    /** Decodes the bytes first, because Jackson's parser for bytes names the wrong character and column in errors. */
    private static JsonParser parser(byte[] bytes) throws IOException {
        CharBuffer text = SavedText.decoder(UTF_8).decode(ByteBuffer.wrap(bytes));
        return FACTORY.createParser(text.array(), 0, text.limit());
    }

    static ObjectNode object(@Nullable JsonNode node, String what) {
        if (node instanceof ObjectNode object) {
            return object;
        }
        throw InputException.invalid(what + " is " + shown(node) + "; expected " + AN_OBJECT);
    }

    static InputException syntax(IOException e) {
        if (e instanceof StreamConstraintsException) {
            return InputException.limit("the JSON passes a limit: nested " + MAX_DEPTH + " deep, "
                    + Words.number(MAX_TOKENS) + " tokens, or 1,000 digits");
        }
        if (!(e instanceof JsonProcessingException json) || json.getLocation() == null) {
            return InputException.invalid(Words.NOT_TEXT);
        }
        // Cut off the end of Jackson's message, which names its own classes and settings.
        String cause = json.getOriginalMessage()
                .split(" \\((start marker|for \\w+ starting|of type|not recognized|bound as)| for `|: enable `|\n", 2)[
                0];
        return InputException.invalid(
                        cause.contains("CTRL-CHAR, code 0)")
                                ? Words.NOT_TEXT
                                : "this is not valid JSON: "
                                        + Words.escape(cause.substring(0, Math.min(cause.length(), 160))))
                .at(
                        json.getLocation().getLineNr(),
                        Math.max(1, json.getLocation().getColumnNr()));
    }

    static String shown(@Nullable JsonNode node) {
        return node == null
                ? "empty"
                : node.isTextual() ? "the string " + Words.quote(node.asText()) : Words.quote(node.toString());
    }

    /** Formats a record as the text of a file for people to edit, with one field on each line. */
    public static String pretty(Saved file) {
        byte[] text = written(out -> RecordWriter.write(file, out.useDefaultPrettyPrinter()));
        return new String(text, UTF_8).replace("\" : ", "\": ");
    }

    /** Formats a record as a file with one line for each field, and for each row of a drawing such as a board. */
    public static String prettyWithRows(Saved file) {
        return object(write(file)).properties().stream()
                .map(field -> "  \"" + field.getKey() + "\": " + withRows(field.getValue()))
                .collect(Collectors.joining(",\n", "{\n", "\n}"));
    }

    private static String withRows(JsonNode value) {
        return value.path(0).isTextual()
                ? value.valueStream().map(Json::spaced).collect(Collectors.joining(",\n    ", "[\n    ", "\n  ]"))
                : spaced(value);
    }

    /** Writes a value on one line, with a space after each comma and colon. */
    private static String spaced(JsonNode value) {
        if (value.isObject()) {
            return value.properties().stream()
                    .map(field -> spaced(TextNode.valueOf(field.getKey())) + ": " + spaced(field.getValue()))
                    .collect(Collectors.joining(", ", "{ ", " }"));
        }
        return value.isArray()
                ? value.valueStream().map(Json::spaced).collect(Collectors.joining(", ", "[", "]"))
                : value.toString();
    }

    /** Returns a value as one line of JSON in UTF-8, without a line end. */
    public static byte[] write(Object value) {
        return written(out -> RecordWriter.write(value, out));
    }

    static byte[] written(Writing writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator out = FACTORY.createGenerator(bytes)) {
            writing.to(out);
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return bytes.toByteArray();
    }
}
