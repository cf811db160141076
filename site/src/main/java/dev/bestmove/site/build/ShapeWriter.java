package dev.bestmove.site.build;

import dev.bestmove.api.Operations;
import dev.bestmove.api.json.Json;
import dev.bestmove.api.json.RecordShape;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.json.RulesShape;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Generates the Java source of a {@link RecordShape} for every record that a request or a reply can contain.
 * WebAssembly has no reflection, so the generated class takes its place.
 */
public final class ShapeWriter {
    static final String WRITTEN = "dev.bestmove.site.engine.WrittenShape";

    private static final String TEMPLATE = """
            package dev.bestmove.site.engine;

            import dev.bestmove.api.json.RecordShape;
            import java.util.List;
            import java.util.Optional;

            @SuppressWarnings({"unchecked", "rawtypes"})
            public record WrittenShape(int number, List<String> names, List<Component> components, List<String> hints)
                    implements RecordShape {
                @Replaces("dev.bestmove.api.json.RecordShape")
                public static RecordShape ofComponents(Class<?> type) {
            %s
                    throw new IllegalStateException("no request or reply has " + type);
                }

                @Replaces("java.lang.Class")
                public static Class<?>[] getPermittedSubclasses(Class<?> type) {
            %s
                    return null;
                }

                @Replaces("java.lang.Class")
                public static boolean isSealed(Class<?> type) {
                    return getPermittedSubclasses(type) != null;
                }

                public Component component(int index) {
                    return components.get(index);
                }

                public Optional<String> hint(int index) {
                    return Optional.of(hints.get(index)).filter(hint -> !hint.isEmpty());
                }

                public Object value(Object record, int index) {
                    return switch (number) {
            %s
                        default -> null;
                    };
                }

                public Object make(Object[] values) {
                    return switch (number) {
            %s
                        default -> null;
                    };
                }
            }
            """;

    private final List<Class<?>> records = new ArrayList<>();
    private final List<Class<?>> sealed = new ArrayList<>();

    private ShapeWriter() {}

    /** Writes the generated class below the source folder {@code args[0]}. */
    public static void main(String[] args) throws IOException {
        ShapeWriter writer = new ShapeWriter();
        Operations.all().forEach(operation -> writer.gather(operation.request()));
        writer.gather(RulesShape.NumberOrNull.class);
        // Only the records of requests are ever built from JSON, so only they need constructors.
        List<Class<?>> read = List.copyOf(writer.records);
        Operations.all().forEach(operation -> writer.gather(operation.reply()));
        writer.gather(Reply.Failure.class);
        Path file = Path.of(args[0], WRITTEN.replace('.', '/') + ".java");
        Files.createDirectories(file.getParent());
        Files.writeString(
                file,
                TEMPLATE.formatted(
                        lines(writer.records, writer::described),
                        lines(writer.sealed, ShapeWriter::forms),
                        lines(writer.records, writer::values),
                        lines(read, writer::made)));
    }

    private void gather(Type type) {
        if (type instanceof ParameterizedType generic) {
            Arrays.stream(generic.getActualTypeArguments()).forEach(this::gather);
        } else if (type instanceof Class<?> plain && plain.isRecord() && !records.contains(plain)) {
            records.add(plain);
            Arrays.stream(plain.getRecordComponents()).forEach(component -> gather(component.getGenericType()));
        } else if (type instanceof Class<?> plain && plain.isSealed() && !sealed.contains(plain)) {
            sealed.add(plain);
            Arrays.stream(plain.getPermittedSubclasses()).forEach(this::gather);
        }
    }

    private String described(Class<?> record) {
        RecordShape shape = RecordShape.ofComponents(record);
        return "if (type == %s) return new WrittenShape(%d, List.of(%s), List.of(%s), List.of(%s));"
                .formatted(
                        literal(record),
                        records.indexOf(record),
                        each(record, ", ", i -> quoted(shape.names().get(i))),
                        each(record, ", ", i -> described(shape.component(i))),
                        each(record, ", ", i -> quoted(shape.hint(i).orElse(""))));
    }

    private static String described(RecordShape.Component component) {
        return "new Component(%s, %s, %b, %b)"
                .formatted(
                        literal(component.type()),
                        literal(component.items()),
                        component.optional(),
                        component.fileText());
    }

    private static String forms(Class<?> type) {
        return "if (type == %s) return new Class<?>[] {%s};"
                .formatted(
                        literal(type),
                        Arrays.stream(type.getPermittedSubclasses())
                                .map(ShapeWriter::literal)
                                .collect(Collectors.joining(", ")));
    }

    private String values(Class<?> record) {
        RecordComponent[] components = record.getRecordComponents();
        IntFunction<String> value =
                i -> "case %d -> ((%s) record).%s();".formatted(i, record.getCanonicalName(), components[i].getName());
        return "case %d -> switch (index) { %s default -> null; };"
                .formatted(records.indexOf(record), each(record, " ", value));
    }

    private String made(Class<?> record) {
        RecordComponent[] components = record.getRecordComponents();
        IntFunction<String> cast =
                i -> "(%s) values[%d]".formatted(components[i].getType().getCanonicalName(), i);
        return "case %d -> new %s(%s);"
                .formatted(records.indexOf(record), record.getCanonicalName(), each(record, ", ", cast));
    }

    private static String lines(List<Class<?>> types, Function<Class<?>, String> line) {
        return types.stream().map(line).collect(Collectors.joining("\n"));
    }

    private static String each(Class<?> record, String between, IntFunction<String> component) {
        return IntStream.range(0, record.getRecordComponents().length)
                .mapToObj(component)
                .collect(Collectors.joining(between));
    }

    private static String literal(Class<?> type) {
        return type.getCanonicalName() + ".class";
    }

    /** Returns a Java string literal. A JSON string is also valid Java. */
    private static String quoted(String text) {
        return new String(Json.write(text), StandardCharsets.UTF_8);
    }
}
