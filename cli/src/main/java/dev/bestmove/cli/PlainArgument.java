package dev.bestmove.cli;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Describes one flag or positional parameter that {@link Shortcuts} can set without picocli. It is stored as one line
 * of the file that {@link ShortcutTables} writes for its command.
 *
 * @param names the flag's names, or an empty list for a positional parameter
 * @param minValues the minimum number of values, which is 0 unless the argument is required
 * @param maxValues the maximum number of values, which is 0 for a boolean flag
 * @param path the names of the fields that lead from the command, through any mixins, to the field to set
 * @param type the class name of each value
 * @param commas whether one word may hold several values, separated by commas
 */
record PlainArgument(List<String> names, int minValues, int maxValues, List<String> path, String type, boolean commas) {
    /** The supported types of a value. Every enum is supported too. */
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
                "\t",
                String.join(" ", names),
                "" + minValues,
                "" + maxValues,
                String.join(" ", path),
                type,
                "" + commas);
    }

    /** Converts the words, and stores them in the command's field. Returns false if a word is not a valid value. */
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
