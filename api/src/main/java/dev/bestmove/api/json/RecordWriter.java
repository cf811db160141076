package dev.bestmove.api.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.api.operation.Bare;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes records as JSON, directly to Jackson's generator. An empty {@code Optional} is left out, and a {@link Bare}
 * record is written as its only component.
 */
final class RecordWriter {
    private static final ClassValue<RecordWriter> KNOWN = new ClassValue<>() {
        @Override
        protected RecordWriter computeValue(Class<?> record) {
            return new RecordWriter(record);
        }
    };

    private final boolean bare;
    private final RecordShape shape;
    private final SerializableString[] names;

    private RecordWriter(Class<?> record) {
        bare = Bare.class.isAssignableFrom(record);
        shape = RecordShape.of(record);
        names = shape.names().stream().map(SerializedString::new).toArray(SerializableString[]::new);
    }

    static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof String text) {
            out.writeString(text);
        } else if (value instanceof Integer number) {
            out.writeNumber(number);
        } else if (value instanceof Boolean truth) {
            out.writeBoolean(truth);
        } else if (value instanceof Record record) {
            KNOWN.get(record.getClass()).writeRecord(record, out);
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            for (int i = 0, size = list.size(); i < size; i++) {
                write(list.get(i), out);
            }
            out.writeEndArray();
        } else {
            writeRarer(value, out);
        }
    }

    private static void writeRarer(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                out.writeFieldName(entry.getKey().toString());
                write(entry.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof int[] numbers) {
            out.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof JsonNode tree) {
            try (JsonParser tokens = tree.traverse()) {
                tokens.nextToken();
                out.copyCurrentStructure(tokens);
            }
        } else {
            // Without a mapper, this accepts null and any number, and throws for other values.
            out.writeObject(value);
        }
    }

    /** Writes a record's fields into a JSON object that the caller has already opened. */
    static void writeFields(Object record, JsonGenerator out) throws IOException {
        KNOWN.get(record.getClass()).writeComponents(record, out);
    }

    private void writeRecord(Object record, JsonGenerator out) throws IOException {
        if (bare) {
            write(unwrapped(shape.value(record, 0)), out);
            return;
        }
        out.writeStartObject();
        writeComponents(record, out);
        out.writeEndObject();
    }

    private void writeComponents(Object record, JsonGenerator out) throws IOException {
        for (int i = 0; i < names.length; i++) {
            Object value = shape.value(record, i);
            if (!(value instanceof Optional<?> maybe && maybe.isEmpty())) {
                out.writeFieldName(names[i]);
                write(unwrapped(value), out);
            }
        }
    }

    private static @Nullable Object unwrapped(@Nullable Object value) {
        return value instanceof Optional<?> maybe ? maybe.orElse(null) : value;
    }
}
