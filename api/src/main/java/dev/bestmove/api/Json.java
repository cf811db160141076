package dev.bestmove.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads JSON strictly into records, and puts Jackson's complaints into a user's words. */
public final class Json {
    public static final int MOST_BYTES = 16 << 20;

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

    /** For each record, its fields, and whether each is required. */
    private static final ClassValue<Map<String, Boolean>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Boolean> computeValue(Class<?> type) {
            Map<String, Boolean> fields = new LinkedHashMap<>();
            for (RecordComponent field : type.getRecordComponents()) {
                fields.put(field.getName(), field.getType() != Optional.class);
            }
            return fields;
        }
    };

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

    static ObjectNode object(byte[] bytes, int start, int length) {
        try (JsonParser parser = TREES.createParser(bytes, start, length)) {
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
        throw InputException.invalid(what + " is " + shown(node) + "; expected a JSON object, in braces");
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

    /** Fills a record from an object with none but its fields, and all of the required ones. */
    static <T> T bind(ObjectNode object, Class<T> type) {
        Map<String, Boolean> fields = FIELDS.get(type);
        checkNames(object, fields.keySet());
        fields.forEach((name, required) -> {
            if (required && !object.hasNonNull(name)) {
                throw InputException.invalid("the field \"" + name + "\" is missing")
                        .in(name);
            }
        });
        try {
            return MAPPER.treeToValue(whole(object), type);
        } catch (JsonProcessingException e) {
            String name = e instanceof JsonMappingException mapping
                            && !mapping.getPath().isEmpty()
                    ? mapping.getPath().get(0).getFieldName()
                    : "";
            Type due = Arrays.stream(type.getRecordComponents())
                    .filter(field -> field.getName().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(e))
                    .getGenericType();
            throw mistyped(name, object.get(name), due);
        }
    }

    /** Many programs write 12 as 12.0. This turns such numbers into whole ones, in place. */
    private static JsonNode whole(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(field -> field.setValue(whole(field.getValue())));
        }
        for (int i = 0; node instanceof ArrayNode array && i < array.size(); i++) {
            array.set(i, whole(array.get(i)));
        }
        return node.isFloatingPointNumber()
                        && Math.abs(node.decimalValue().scale()) < 30
                        && node.canConvertToExactIntegral()
                        && node.canConvertToLong()
                ? MAPPER.getNodeFactory().numberNode(node.longValue())
                : node;
    }

    static void checkNames(ObjectNode object, Set<String> known) {
        for (Iterator<String> names = object.fieldNames(); names.hasNext(); ) {
            String name = names.next();
            if (!known.contains(name)) {
                throw InputException.invalid(Words.unknown("field", name, known))
                        .in(name.substring(0, Math.min(name.length(), 64)));
            }
        }
    }

    static <T> T value(String field, JsonNode node, Class<T> type) {
        try {
            T value = MAPPER.treeToValue(whole(node), type);
            if (value != null) {
                return value;
            }
        } catch (JsonProcessingException e) {
            throw mistyped(field, node, type);
        }
        throw mistyped(field, node, type);
    }

    static InputException mistyped(String field, @Nullable JsonNode found, Type due) {
        String type = due.getTypeName();
        String expected = type.contains("List") || type.contains("[]")
                ? "an array of whole numbers"
                : type.contains("Map")
                        ? "an object of whole numbers"
                        : type.contains("String")
                                ? "a string"
                                : type.contains("oolean")
                                        ? "true or false"
                                        : type.contains("ouble") ? "a number" : "a whole number, within its range";
        return InputException.invalid(field + " is " + shown(found) + "; expected " + expected)
                .in(field);
    }

    private static String shown(@Nullable JsonNode node) {
        return node == null
                ? "empty"
                : node.isTextual() ? "the string " + Words.quote(node.asText()) : Words.quote(node.toString());
    }

    /** A drawing, given as one string or as an array of its lines. */
    static String lines(String field, JsonNode node) {
        StringJoiner text = new StringJoiner("\n");
        for (JsonNode line : node.isArray() ? node : List.of(node)) {
            if (!line.isTextual()) {
                throw mistyped(field, line, String.class);
            }
            text.add(line.asText());
        }
        return text.toString();
    }

    /** A name as a JSON value. */
    public static JsonNode text(String name) {
        return MAPPER.getNodeFactory().textNode(name);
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
