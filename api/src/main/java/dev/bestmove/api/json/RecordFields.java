package dev.bestmove.api.json;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.FileText;
import dev.bestmove.api.operation.Hint;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.NullMatters;
import dev.bestmove.api.operation.Saved;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The fields by which a record is written, worked out once from its components and their marks. */
final class RecordFields {
    private static final ClassValue<RecordFields> KNOWN = new ClassValue<>() {
        @Override
        protected RecordFields computeValue(Class<?> record) {
            return new RecordFields(record);
        }
    };

    private static final ClassValue<List<Class<?>>> FORMS = new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> sealed) {
            return List.of(sealed.getPermittedSubclasses());
        }
    };

    /** The components, in order. */
    final List<Field> own = new ArrayList<>();

    /** The same by name, with each that is {@link Inlined} replaced by its fields. */
    final Map<String, Field> written = new LinkedHashMap<>();

    final boolean bare;
    final boolean nullMatters;

    private final Constructor<?> constructor;

    /**
     * @param type that of the value, within any {@code Optional}
     * @param items that of a list's items, or of a map's values; otherwise the same again
     */
    record Field(
            String name,
            Class<?> type,
            Class<?> items,
            boolean optional,
            boolean inlined,
            boolean fileText,
            RecordComponent component) {
        /** Read only for an error, since the first annotation that a program reads delays it by some 20 ms. */
        Optional<String> hint() {
            return Optional.ofNullable(component.getAnnotation(Hint.class)).map(Hint::value);
        }
    }

    private RecordFields(Class<?> record) {
        bare = Bare.class.isAssignableFrom(record);
        nullMatters = NullMatters.class.isAssignableFrom(record);
        RecordComponent[] components = record.getRecordComponents();
        for (RecordComponent component : components) {
            boolean optional = component.getType() == Optional.class;
            Type type = optional ? inner(component.getGenericType()) : component.getGenericType();
            Field field = new Field(
                    component.getName(),
                    raw(type),
                    raw(inner(type)),
                    optional,
                    Inlined.class.isAssignableFrom(component.getType()),
                    Saved.class.isAssignableFrom(component.getType()) && component.isAnnotationPresent(FileText.class),
                    component);
            own.add(field);
            written.putAll(field.inlined ? of(component.getType()).written : Map.of(field.name, field));
        }
        try {
            constructor = record.getConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Type inner(Type type) {
        return type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1]
                : type;
    }

    private static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    static RecordFields of(Class<?> record) {
        return KNOWN.get(record);
    }

    /** The records of a sealed interface. */
    static List<Class<?>> formsOf(Class<?> sealed) {
        return FORMS.get(sealed);
    }

    Object make(Object... values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
