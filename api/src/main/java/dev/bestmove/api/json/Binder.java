package dev.bestmove.api.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Fills a record from a JSON object, and names the field of any fault. Jackson converts each plain value. */
final class Binder {
    private static final int LONGEST_NAME = 64;

    private static final Map<Class<?>, String> SCALARS = Map.of(
            String.class,
            "a string",
            boolean.class,
            "true or false",
            Boolean.class,
            "true or false",
            double.class,
            "a number");

    private Binder() {}

    /** The object must have none but the record's fields, and all of the required ones. */
    static <T> T bind(ObjectNode object, Class<T> record) {
        if (Saved.class.isAssignableFrom(record)) {
            checkFormat(object.get("format"));
        }
        RecordFields fields = RecordFields.of(record);
        for (Iterator<String> names = object.fieldNames(); names.hasNext(); ) {
            String name = names.next();
            if (!fields.written.containsKey(name)) {
                throw InputException.invalid(Words.unknown("field", name, fields.written.keySet()))
                        .in(name.substring(0, Math.min(name.length(), LONGEST_NAME)));
            }
        }
        for (RecordFields.Field field : fields.written.values()) {
            if (!field.optional() && !object.hasNonNull(field.name())) {
                throw InputException.invalid("the field \"" + field.name() + "\" is missing"
                                + field.hint().map("; "::concat).orElse(""))
                        .in(field.name());
            }
        }
        return record.cast(fill(object, fields));
    }

    /** It is checked first, since a later format may have other fields. */
    private static void checkFormat(@Nullable JsonNode format) {
        if (format != null
                && !plain("format", format, Json.MAPPER.constructType(Integer.class))
                        .equals(Saved.FORMAT)) {
            throw InputException.invalid("format " + format
                            + " is unknown to this version of bestmove, which reads format " + Saved.FORMAT)
                    .in("format");
        }
    }

    private static Object fill(ObjectNode object, RecordFields fields) {
        Object[] values = new Object[fields.own.size()];
        for (int i = 0; i < values.length; i++) {
            RecordFields.Field field = fields.own.get(i);
            JsonNode node = object.get(field.name());
            if (field.inlined()) {
                values[i] = fill(object, RecordFields.of(field.type().getRawClass()));
            } else if (node == null || node.isNull() && !fields.nullMatters) {
                values[i] = Optional.empty();
            } else {
                values[i] = component(field.name(), node, field);
            }
        }
        return fields.make(values);
    }

    private static Object component(String name, JsonNode node, RecordFields.Field field) {
        Object value = field.fileText()
                ? file(name, node, field.type().getRawClass().asSubclass(Saved.class))
                : value(name, node, field.type());
        return field.optional() ? Optional.of(value) : value;
    }

    private static Saved file(String name, JsonNode node, Class<? extends Saved> record) {
        String text = (String) plain(name, node, Json.MAPPER.constructType(String.class));
        return FieldPath.within(name, () -> JsonFile.read(text, record));
    }

    private static Object value(String name, JsonNode node, JavaType type) {
        Class<?> record = type.isInterface() && !type.isContainerType() ? formOf(name, node, type) : type.getRawClass();
        if (!record.isRecord()) {
            return plain(name, node, type);
        }
        RecordFields fields = RecordFields.of(record);
        if (fields.bare) {
            RecordFields.Field only = fields.own.get(0);
            return fields.make(only.optional() && node.isNull() ? Optional.empty() : component(name, node, only));
        }
        return FieldPath.within(name, () -> bind(Json.object(node, name), record));
    }

    /** The record of a sealed interface that is written as this kind of value. */
    private static Class<?> formOf(String name, JsonNode node, JavaType type) {
        for (Class<?> form : RecordFields.formsOf(type.getRawClass())) {
            RecordFields fields = RecordFields.of(form);
            if (!fields.bare
                    ? node.isObject()
                    : fields.own.get(0).type().isCollectionLikeType() ? node.isArray() : node.isTextual()) {
                return form;
            }
        }
        throw mistyped(name, node, type);
    }

    private static Object plain(String name, JsonNode node, JavaType type) {
        if (node.isTextual() && type.hasRawClass(String.class)) {
            return node.textValue();
        }
        try {
            Object value = Json.MAPPER.treeToValue(whole(node), type);
            if (value != null) {
                return value;
            }
        } catch (JsonProcessingException e) {
            throw mistyped(name, node, type);
        }
        throw mistyped(name, node, type);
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
                ? Json.MAPPER.getNodeFactory().numberNode(node.longValue())
                : node;
    }

    private static InputException mistyped(String name, JsonNode found, JavaType due) {
        return InputException.invalid(name + " is " + Json.shown(found) + "; expected " + inWords(due))
                .in(name);
    }

    private static String inWords(JavaType type) {
        Class<?> raw = type.getRawClass();
        if (type.isContainerType()) {
            return (type.isMapLikeType() ? "an object of " : "an array of ")
                    + (type.getContentType().hasRawClass(String.class) ? "strings" : "whole numbers");
        }
        if (raw.isSealed()) {
            return RecordFields.formsOf(raw).stream()
                    .map(form -> inWords(Json.MAPPER.constructType(form)))
                    .collect(Collectors.joining(", or "));
        }
        if (raw.isRecord()) {
            return RecordFields.of(raw).bare
                    ? inWords(RecordFields.of(raw).own.get(0).type())
                    : Json.AN_OBJECT;
        }
        return SCALARS.getOrDefault(raw, "a whole number, within its range");
    }
}
