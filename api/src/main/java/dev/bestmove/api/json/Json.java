package dev.bestmove.api.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads JSON strictly and writes it, and puts Jackson's complaints into a user's words. */
public final class Json {
    public static final int MOST_BYTES = 16 << 20;

    static final String AN_OBJECT = "a JSON object, in braces";

    private static final int MOST_DEPTH = 32;
    /** No request needs this many, and a tree of millions of tiny values takes far more memory than its text. */
    private static final int MOST_TOKENS = 100_000;

    static final ObjectMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MOST_DEPTH)
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .disable(JsonFactory.Feature.CHARSET_DETECTION)
                    .build())
            .addModule(new Jdk8Module())
            .annotationIntrospector(new MarkIntrospector())
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY,
                    DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS))
            .build();

    private static final ObjectReader TREES = MAPPER.readerFor(JsonNode.class);

    private static final ClassValue<ObjectWriter> WRITERS = new ClassValue<>() {
        @Override
        protected ObjectWriter computeValue(Class<?> type) {
            return MAPPER.writerFor(type);
        }
    };

    private Json() {}

    public static InputException tooLarge() {
        return InputException.limit("the request is larger than the limit of 16 MiB");
    }

    static ObjectNode object(byte[] bytes) {
        try (JsonParser parser = TREES.createParser(bytes)) {
            return object(tree(TREES, parser), "the request");
        } catch (IOException e) {
            throw syntax(e);
        }
    }

    static JsonNode tree(ObjectReader reader, JsonParser parser) throws IOException {
        try {
            return reader.readValue(parser);
        } catch (NumberFormatException e) {
            throw InputException.limit("the number " + Words.quote(parser.getText()) + " has too large an exponent")
                    .at(
                            parser.currentTokenLocation().getLineNr(),
                            parser.currentTokenLocation().getColumnNr());
        }
    }

    static ObjectNode object(@Nullable JsonNode node, String what) {
        if (node instanceof ObjectNode object) {
            return object;
        }
        throw InputException.invalid(what + " is " + shown(node) + "; expected " + AN_OBJECT);
    }

    static InputException syntax(IOException e) {
        if (e instanceof StreamConstraintsException) {
            return InputException.limit("the JSON passes a limit: nested " + MOST_DEPTH + " deep, "
                    + Words.number(MOST_TOKENS) + " tokens, or 1,000 digits");
        }
        if (!(e instanceof JsonProcessingException json) || json.getLocation() == null) {
            return InputException.invalid(Words.NOT_TEXT);
        }
        // Jackson goes on to name its own classes and switches.
        String cause = json.getOriginalMessage()
                .split(" \\((start marker|for \\w+ starting|of type|not recognized|bound as)| for `|: enable `|\n", 2)[
                0];
        return InputException.invalid(
                        cause.startsWith("Invalid UTF-8") || cause.contains("CTRL-CHAR, code 0)")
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

    /** A record as a file that a person will change, with a field a line. */
    public static String pretty(Saved file) {
        return MAPPER.valueToTree(file).toPrettyString().replace("\" : ", "\": ");
    }

    /** One line of JSON, without its line end. */
    public static byte[] write(Object value) {
        try {
            return WRITERS.get(value.getClass()).writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
