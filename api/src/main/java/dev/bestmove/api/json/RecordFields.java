package dev.bestmove.api.json;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.NullMatters;
import dev.bestmove.api.operation.Wrappable;
import java.util.ArrayList;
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

    private final RecordShape shape;

    /** {@code type} and {@code items} are those of {@link RecordShape.Component}. */
    record Field(
            String name,
            Class<?> type,
            Class<?> items,
            boolean optional,
            boolean inlined,
            boolean fileText,
            RecordShape owner,
            int index) {
        boolean wrappable() {
            return inlined && Wrappable.class.isAssignableFrom(type);
        }

        Optional<String> hint() {
            return owner.hint(index);
        }
    }

    private RecordFields(Class<?> record) {
        bare = Bare.class.isAssignableFrom(record);
        nullMatters = NullMatters.class.isAssignableFrom(record);
        shape = RecordShape.of(record);
        for (String name : shape.names()) {
            RecordShape.Component component = shape.component(own.size());
            Field field = new Field(
                    name,
                    component.type(),
                    component.items(),
                    component.optional(),
                    !component.optional() && Inlined.class.isAssignableFrom(component.type()),
                    component.fileText(),
                    shape,
                    own.size());
            own.add(field);
            written.putAll(field.inlined ? of(field.type).written : Map.of(field.name, field));
        }
    }

    static RecordFields of(Class<?> record) {
        return KNOWN.get(record);
    }

    /** The records of a sealed interface. */
    static List<Class<?>> formsOf(Class<?> sealed) {
        return FORMS.get(sealed);
    }

    Object make(Object... values) {
        return shape.make(values);
    }
}
