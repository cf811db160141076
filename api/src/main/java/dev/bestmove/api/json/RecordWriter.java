package dev.bestmove.api.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.api.operation.Bare;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes records as their marks say, straight to Jackson's generator. An empty {@code Optional} is left out. */
final class RecordWriter {
    private static final ClassValue<RecordWriter> KNOWN = new ClassValue<>() {
        @Override
        protected RecordWriter computeValue(Class<?> record) {
            return new RecordWriter(record);
        }
    };

    private final boolean bare;
    private final Component[] components;

    /** Reading a field is quicker than calling its accessor, but another module's may be closed to us. */
    private record Component(
            SerializableString name, @Nullable Field field, Method accessor, boolean optional) {
        static Component of(RecordComponent component) {
            try {
                Field field = component.getDeclaringRecord().getDeclaredField(component.getName());
                return new Component(
                        new SerializedString(component.getName()),
                        field.trySetAccessible() ? field : null,
                        component.getAccessor(),
                        component.getType() == Optional.class);
            } catch (NoSuchFieldException e) {
                throw new IllegalStateException(e);
            }
        }

        @Nullable
        Object in(Object record) {
            try {
                Object value = field != null ? field.get(record) : accessor.invoke(record);
                return value instanceof Optional<?> maybe ? maybe.orElse(null) : value;
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private RecordWriter(Class<?> record) {
        bare = Bare.class.isAssignableFrom(record);
        components = Stream.of(record.getRecordComponents()).map(Component::of).toArray(Component[]::new);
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
            // With no mapper, this takes null and any number, and throws for all else.
            out.writeObject(value);
        }
    }

    /** Writes a record's fields into an object that has been begun. */
    static void writeFields(Object record, JsonGenerator out) throws IOException {
        KNOWN.get(record.getClass()).writeComponents(record, out);
    }

    private void writeRecord(Object record, JsonGenerator out) throws IOException {
        if (bare) {
            write(components[0].in(record), out);
            return;
        }
        out.writeStartObject();
        writeComponents(record, out);
        out.writeEndObject();
    }

    private void writeComponents(Object record, JsonGenerator out) throws IOException {
        for (Component component : components) {
            Object value = component.in(record);
            if (value != null || !component.optional) {
                out.writeFieldName(component.name);
                write(value, out);
            }
        }
    }
}
