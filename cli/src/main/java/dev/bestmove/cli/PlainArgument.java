package dev.bestmove.cli;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A flag or parameter that {@link Shortcuts} can fill in.
 *
 * @param names those of a flag; none for a parameter
 * @param minValues how many values it must be given, so 0 unless it is required
 * @param path the command's field, after that of any mixin which holds it
 * @param type the name of the class of each value
 * @param commas whether commas part the values in a word
 */
record PlainArgument(List<String> names, int minValues, int maxValues, List<String> path, String type, boolean commas) {
    /** The classes that a value may have, beside any enum. */
    static final List<Class<?>> TYPES = List.of(
            String.class, boolean.class, int.class, Integer.class, long.class, Long.class, double.class, Double.class);

    static PlainArgument read(String line) {
        String[] parts = line.split("\t", -1);
        return new PlainArgument(
                parts[0].isEmpty() ? List.of() : List.of(parts[0].split(" ")),
                Integer.parseInt(parts[1]),
                Integer.parseInt(parts[2]),
                List.of(parts[3].split(" ")),
                parts[4],
                Boolean.parseBoolean(parts[5]));
    }

    String line() {
        return String.join(
                "\t", String.join(" ", names), "" + minValues, "" + maxValues, String.join(" ", path), type, "" + commas);
    }

    /** False if a word is no value of its type. */
    boolean set(Object command, List<String> words) throws ReflectiveOperationException {
        List<Object> values = new ArrayList<>(maxValues == 0 ? List.of(true) : List.of());
        for (String word : commas ? List.of(words.get(0).split(",", -1)) : words) {
            Object value = commas && word.isEmpty() ? null : convert(word);
            if (value == null) {
                return false;
            }
            values.add(value);
        }
        Object owner = command;
        for (String mixin : path.subList(0, path.size() - 1)) {
            owner = field(owner.getClass(), mixin).get(owner);
        }
        Field field = field(owner.getClass(), path.get(path.size() - 1));
        field.set(
                owner,
                field.getType() == List.class
                        ? values
                        : field.getType() == Optional.class ? Optional.of(values.get(0)) : values.get(0));
        return true;
    }

    private @Nullable Object convert(String word) throws ClassNotFoundException {
        try {
            return switch (type) {
                case "java.lang.String" -> word;
                case "int", "java.lang.Integer" -> Integer.valueOf(word);
                case "long", "java.lang.Long" -> Long.valueOf(word);
                case "double", "java.lang.Double" -> Double.valueOf(word);
                default -> constant(word);
            };
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private @Nullable Object constant(String word) throws ClassNotFoundException {
        for (Object constant : Class.forName(type).getEnumConstants()) {
            if (((Enum<?>) constant).name().equalsIgnoreCase(word)) {
                return constant;
            }
        }
        return null;
    }

    private static Field field(Class<?> owner, String name) {
        for (Field field : owner.getDeclaredFields()) {
            if (field.getName().equals(name)) {
                field.setAccessible(true);
                return field;
            }
        }
        return field(owner.getSuperclass(), name);
    }
}
