package dev.bestmove.api.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import dev.bestmove.core.internal.Words;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Converts JSON strings, numbers and booleans to Java values. A number or a boolean is also accepted where a string is
 * expected.
 */
final class Scalars {
    private Scalars() {}

    /** Returns the JSON value converted to the given type, or null if it does not fit that type. */
    static @Nullable Object convert(JsonNode given, Class<?> type) {
        JsonNode node = whole(given);
        if (type == String.class) {
            return node.isValueNode() && !node.isNull() ? node.asText() : null;
        }
        if (type == Boolean.class || type == boolean.class) {
            return node.isBoolean() ? node.booleanValue() : null;
        }
        if (type == Double.class || type == double.class) {
            return node.isNumber() ? node.doubleValue() : null;
        }
        if (type == Long.class || type == long.class) {
            return node.isIntegralNumber() && node.canConvertToLong() ? node.longValue() : null;
        }
        if (type == BigInteger.class) {
            return node.isIntegralNumber() ? node.bigIntegerValue() : null;
        }
        assert type == Integer.class || type == int.class : "a request cannot hold " + type;
        return node.isIntegralNumber() && node.canConvertToInt() ? node.intValue() : null;
    }

    /** Turns a number such as 12.0 into an integer, because many programs write integers that way. */
    private static JsonNode whole(JsonNode node) {
        return node.isFloatingPointNumber()
                        && Math.abs(node.decimalValue().scale()) < 30
                        && node.canConvertToExactIntegral()
                        && node.canConvertToLong()
                ? LongNode.valueOf(node.longValue())
                : node;
    }

    static String inWords(Class<?> type) {
        if (type == String.class) {
            return "a string";
        }
        if (type == Boolean.class || type == boolean.class) {
            return "true or false";
        }
        return type == Double.class || type == double.class ? "a number" : "a whole number";
    }

    /**
     * Returns advice to append to {@link #inWords} when a value, or one of its items, almost fits the type. Examples
     * are a number in quotes and an integer that is out of range. Returns an empty string if there is no advice.
     */
    static String advice(JsonNode found, Class<?> type) {
        if (found.isContainerNode()) {
            for (JsonNode item : found) {
                String advice = item.isContainerNode() ? "" : advice(item, type);
                if (!advice.isEmpty()) {
                    return advice;
                }
            }
            return "";
        }
        boolean truth = type == Boolean.class || type == boolean.class;
        boolean small = type == Integer.class || type == int.class;
        boolean bounded = small || type == Long.class || type == long.class;
        boolean number = bounded || type == BigInteger.class || type == Double.class || type == double.class;
        if (found.isTextual()) {
            String text = found.asText();
            return truth && text.matches("true|false") || number && text.matches("-?\\d++(\\.\\d++)?")
                    ? ", without quotes"
                    : "";
        }
        if (bounded && whole(found).isIntegralNumber() && convert(found, type) == null) {
            return " from " + Words.number(small ? Integer.MIN_VALUE : Long.MIN_VALUE) + " to "
                    + Words.number(small ? Integer.MAX_VALUE : Long.MAX_VALUE);
        }
        return "";
    }
}
