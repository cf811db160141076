package dev.bestmove.api.json;

import dev.bestmove.api.rummy.RummyRules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes a record class for reading and writing JSON: its components, their values, and its constructor. On a JVM
 * this uses reflection. WebAssembly has no reflection, so the site's build generates an implementation as source code.
 */
public interface RecordShape {
    /**
     * The type of one component, and how it appears in JSON.
     *
     * @param type the class of the value; for an {@code Optional}, the class of the value inside it
     * @param items the class of a list's items or a map's values; for other components, equal to {@code type}
     * @param optional whether the component is an {@code Optional}, and so may be left out
     * @param fileText whether the component is marked {@code FileText}
     */
    record Component(Class<?> type, Class<?> items, boolean optional, boolean fileText) {}

    /** Returns the description of a record class. */
    static RecordShape of(Class<?> record) {
        return record == RummyRules.Changed.class ? new RulesShape() : ofComponents(record);
    }

    /** The shape of a record that is written as its components are declared. */
    static RecordShape ofComponents(Class<?> record) {
        return new ReflectedShape(record);
    }

    /** Returns the names of the components, in order. The other methods take an index into this list. */
    List<String> names();

    /** Returns the type of the component at an index. */
    Component component(int index);

    /** Returns the component's {@code Hint}, if it has one: the advice for a user who leaves the field out. */
    Optional<String> hint(int index);

    /** Returns the value that a record has for the component at an index. */
    @Nullable
    Object value(Object record, int index);

    /** Creates a record from the values of its components, in order. */
    Object make(Object[] values);
}
