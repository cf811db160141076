package dev.bestmove.api.json;

import dev.bestmove.api.rummy.RummyRules;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that reading and writing need to know of a record. A JVM finds it by reflection; WebAssembly has none, so the
 * site's build writes the same down as code.
 */
public interface RecordShape {
    /**
     * One component's type, and how it is written.
     *
     * @param type that of the value, within any {@code Optional}
     * @param items that of a list's items, or of a map's values; otherwise the same again
     */
    record Component(Class<?> type, Class<?> items, boolean optional, boolean fileText) {}

    static RecordShape of(Class<?> record) {
        return record == RummyRules.Changed.class ? new RulesShape() : ofComponents(record);
    }

    /** The shape of a record that is written as its components are declared. */
    static RecordShape ofComponents(Class<?> record) {
        return new ReflectedShape(record);
    }

    /** Those of the components, which the other methods take by their index here. */
    List<String> names();

    Component component(int index);

    /** What to tell a person who has left it out. */
    Optional<String> hint(int index);

    @Nullable
    Object value(Object record, int index);

    Object make(Object[] values);
}
