package dev.bestmove.api.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import dev.bestmove.core.internal.Words;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The strings, numbers and truth values of a request. Any of them may be given for a string. */
final class Scalars {
    private Scalars() {}

    /** The value as a type, or null if it is none of that type. */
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

    /** Many programs write 12 as 12.0. */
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

    /** What to add to {@link #inWords} where a value, or an item of it, is nearly of the type. It may be empty. */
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
