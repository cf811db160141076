package dev.bestmove.api.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Builds a JSON tree from a parser's tokens. Jackson's {@code ObjectMapper} could do this, but it takes longer to start
 * than most commands take to run.
 */
final class Trees {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private Trees() {}

    /**
     * Reads the text's single value, or returns null if the text is empty. Duplicate fields and trailing text are
     * refused.
     */
    static @Nullable JsonNode read(JsonParser parser) throws IOException {
        JsonToken first = parser.nextToken();
        JsonNode tree = first == null ? null : value(parser, first);
        if (parser.nextToken() != null) {
            throw new JsonParseException(parser, "Trailing token", parser.currentTokenLocation());
        }
        return tree;
    }

    /** Reads the value that begins with the parser's current token. */
    static JsonNode value(JsonParser parser, JsonToken token) throws IOException {
        return switch (token) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? NODES.numberNode(parser.getBigIntegerValue())
                        : NODES.numberNode(parser.getLongValue());
            case VALUE_NUMBER_FLOAT -> decimal(parser);
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(token == JsonToken.VALUE_TRUE);
            default -> NODES.nullNode();
        };
    }

    private static JsonNode object(JsonParser parser) throws IOException {
        ObjectNode object = NODES.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            JsonToken token = parser.nextToken();
            if (object.has(name)) {
                throw new JsonParseException(parser, "Duplicate field '" + name + "'", parser.currentTokenLocation());
            }
            object.set(name, value(parser, token));
        }
        return object;
    }

    private static JsonNode array(JsonParser parser) throws IOException {
        ArrayNode array = NODES.arrayNode();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            array.add(value(parser, token));
        }
        return array;
    }

    /** Reads a decimal number exactly, so that a request's id is echoed as it was sent. */
    private static JsonNode decimal(JsonParser parser) throws IOException {
        try {
            return DecimalNode.valueOf(parser.getDecimalValue());
        } catch (NumberFormatException e) {
            throw InputException.limit("the number " + Words.quote(parser.getText()) + " has too large an exponent")
                    .at(
                            parser.currentTokenLocation().getLineNr(),
                            parser.currentTokenLocation().getColumnNr());
        }
    }
}
