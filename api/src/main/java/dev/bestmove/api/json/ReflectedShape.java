package dev.bestmove.api.json;

import dev.bestmove.api.operation.FileText;
import dev.bestmove.api.operation.Hint;
import dev.bestmove.api.operation.Saved;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@link RecordShape} with reflection. It reads annotations only when they are needed, because the first
 * annotation that a program reads costs about 20 ms.
 */
final class ReflectedShape implements RecordShape {
    private final RecordComponent[] components;
    /**
     * The components' fields, which are faster to read than their accessors. Null where another module denies access.
     */
    private final @Nullable Field[] fields;

    private final Constructor<?> constructor;

    ReflectedShape(Class<?> record) {
        components = record.getRecordComponents();
        fields = new Field[components.length];
        Class<?>[] types = new Class<?>[components.length];
        try {
            for (int i = 0; i < fields.length; i++) {
                Field field = record.getDeclaredField(components[i].getName());
                fields[i] = field.trySetAccessible() ? field : null;
                types[i] = field.getType();
            }
            constructor = record.getDeclaredConstructor(types);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public List<String> names() {
        return Arrays.stream(components).map(RecordComponent::getName).toList();
    }

    @Override
    public Component component(int index) {
        RecordComponent component = components[index];
        boolean optional = component.getType() == Optional.class;
        Type type = optional ? inner(component.getGenericType()) : component.getGenericType();
        return new Component(
                raw(type),
                raw(inner(type)),
                optional,
                Saved.class.isAssignableFrom(component.getType()) && component.isAnnotationPresent(FileText.class));
    }

    private static Type inner(Type type) {
        return type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1]
                : type;
    }

    private static Class<?> raw(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    @Override
    public Optional<String> hint(int index) {
        return Optional.ofNullable(components[index].getAnnotation(Hint.class)).map(Hint::value);
    }

    @Override
    public @Nullable Object value(Object record, int index) {
        try {
            Field field = fields[index];
            return field != null
                    ? field.get(record)
                    : components[index].getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public Object make(Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
