package dev.bestmove.rummy.ruleset;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A value for every {@link RuleField}. It is mutable and unchecked; {@link RuleSet} keeps a checked copy. */
public final class FieldValues {
    private static final RuleField[] FIELDS = RuleField.values();

    private final Object[] values;

    private FieldValues(Object[] values) {
        this.values = values;
    }

    public static FieldValues defaults() {
        Object[] values = new Object[FIELDS.length];
        for (RuleField field : FIELDS) {
            values[field.ordinal()] = field.defaultValue;
        }
        return new FieldValues(values);
    }

    FieldValues copy() {
        return new FieldValues(values.clone());
    }

    /** The value must have the type of the field's default. */
    public void set(RuleField field, Object value) {
        values[field.ordinal()] = Objects.requireNonNull(value, field.key);
    }

    Object get(RuleField field) {
        return values[field.ordinal()];
    }

    int number(RuleField field) {
        return (Integer) get(field);
    }

    boolean flag(RuleField field) {
        return (Boolean) get(field);
    }

    @SuppressWarnings("unchecked") // Every list in the table is one of integers.
    List<Integer> numbers(RuleField field) {
        return (List<Integer>) get(field);
    }

    @SuppressWarnings("unchecked") // Every optional in the table is one of an integer.
    Optional<Integer> optionalNumber(RuleField field) {
        return (Optional<Integer>) get(field);
    }

    void checkRanges() {
        for (RuleField field : FIELDS) {
            field.checkRange(get(field));
        }
    }

    /** The values in the order of the table. */
    List<Object> asList() {
        return Arrays.asList(values);
    }

    /** The values by name, as a rules file has them. */
    Map<String, Object> asFile() {
        Map<String, Object> file = new LinkedHashMap<>();
        for (RuleField field : FIELDS) {
            file.put(field.key, RuleField.toFileValue(get(field)));
        }
        return Collections.unmodifiableMap(file);
    }
}
