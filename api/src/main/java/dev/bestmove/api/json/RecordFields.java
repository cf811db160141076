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

/** The JSON fields of a record class. They are derived from its components and its marker interfaces, and cached. */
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

    /** The record's components, in the order of their declaration. */
    final List<Field> own = new ArrayList<>();

    /** The fields that appear in JSON, by name. Each {@link Inlined} component is replaced by its own fields. */
    final Map<String, Field> written = new LinkedHashMap<>();

    final boolean bare;
    final boolean nullMatters;

    private final RecordShape shape;

    /** One component of a record. {@link RecordShape.Component} explains {@code type} and {@code items}. */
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

    /** Returns the records that implement a sealed interface. */
    static List<Class<?>> formsOf(Class<?> sealed) {
        return FORMS.get(sealed);
    }

    Object make(Object... values) {
        return shape.make(values);
    }
}
