package dev.bestmove.api.json;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.rummy.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The JSON form of {@link RummyRules.Changed}. It has a {@code format}, a {@code preset}, and then one optional
 * component for each entry in the library's table of rule fields. So a new rule needs no change in this module.
 */
public final class RulesShape implements RecordShape {
    private static final int FORMAT = 0;
    private static final int PRESET = 1;

    private final List<String> names = new ArrayList<>(List.of("format", "preset"));
    private final List<Component> components = new ArrayList<>(List.of(
            new Component(Integer.class, Integer.class, true, false),
            new Component(String.class, String.class, false, false)));

    /** A field that is a whole number or null. Setting it to null differs from leaving it out. */
    public record NumberOrNull(Optional<Integer> number) implements Bare {}

    RulesShape() {
        // All rules have the same fields, so any preset shows their types.
        Rules.SKALE.fields().forEach((name, value) -> {
            Class<?> type = value instanceof List
                    ? List.class
                    : value instanceof Optional ? NumberOrNull.class : value.getClass();
            names.add(name);
            components.add(new Component(type, type == List.class ? Integer.class : type, true, false));
        });
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public Component component(int index) {
        return components.get(index);
    }

    @Override
    public Optional<String> hint(int index) {
        return index == PRESET ? Optional.of("it names the rules to start from") : Optional.empty();
    }

    @Override
    public Object value(Object record, int index) {
        RummyRules.Changed rules = (RummyRules.Changed) record;
        if (index <= PRESET) {
            return index == FORMAT ? rules.format() : rules.preset();
        }
        Object value = rules.fields().get(names.get(index));
        return value instanceof Optional<?> number
                ? new NumberOrNull(number.map(Integer.class::cast))
                : Optional.ofNullable(value);
    }

    @Override
    public Object make(Object[] values) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int index = PRESET + 1; index < values.length; index++) {
            String name = names.get(index);
            ((Optional<?>) values[index])
                    .ifPresent(value -> fields.put(name, value instanceof NumberOrNull given ? given.number : value));
        }
        return new RummyRules.Changed(
                ((Optional<?>) values[FORMAT]).map(Integer.class::cast), (String) values[PRESET], fields);
    }
}
