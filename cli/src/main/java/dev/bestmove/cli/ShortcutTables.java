package dev.bestmove.cli;

import dev.bestmove.cli.console.Action;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * A build step that writes each command's flags and help text from picocli's model to files, for {@link Shortcuts} to
 * read.
 */
public final class ShortcutTables {
    private ShortcutTables() {}

    /** Writes the tables into the folder {@code args[0]}, and deletes the files that were there. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        try (Stream<Path> stale = Files.list(folder)) {
            for (Path file : stale.toList()) {
                Files.delete(file);
            }
        }
        write(Bestmove.parser(""), List.of(), folder);
    }

    private static void write(CommandLine command, List<String> words, Path folder) throws IOException {
        CommandSpec spec = command.getCommandSpec();
        Files.writeString(folder.resolve(Shortcuts.fileName(words, true)), Bestmove.usage(command));
        // An optional flag that a table cannot describe is left out, and picocli handles the command lines that use it.
        // If any other argument cannot be described, the command gets no table.
        if (command.getCommand() instanceof Action
                && spec.argGroups().isEmpty()
                && spec.args().stream()
                        .allMatch(arg ->
                                isPlain(arg) || arg.isOption() && !arg.required() && arg.defaultValue() == null)) {
            StringJoiner table =
                    new StringJoiner("\n").add(command.getCommand().getClass().getName());
            Stream.concat(spec.options().stream(), spec.positionalParameters().stream())
                    .filter(ShortcutTables::isPlain)
                    .forEach(arg -> table.add(describe(arg, spec).line()));
            Files.writeString(folder.resolve(Shortcuts.fileName(words, false)), table.toString());
        }
        for (Map.Entry<String, CommandLine> below : command.getSubcommands().entrySet()) {
            write(
                    below.getValue(),
                    Stream.concat(words.stream(), Stream.of(below.getKey())).toList(),
                    folder);
        }
    }

    private static boolean isPlain(ArgSpec arg) {
        Class<?> type = arg.auxiliaryTypes()[0];
        boolean convertible = (PlainArgument.TYPES.contains(type) || type.isEnum())
                && (arg.type() == type || arg.type() == Optional.class || arg.type() == List.class)
                && arg.userObject() instanceof Field
                && arg.converters().length == 0
                && arg.defaultValue() == null;
        if (!(arg instanceof OptionSpec flag)) {
            return convertible && type != boolean.class && arg.splitRegex().isEmpty();
        }
        return convertible
                && !flag.usageHelp()
                && !flag.negatable()
                && List.of("", ",").contains(flag.splitRegex())
                && (type == boolean.class
                        ? flag.arity().max() == 0 && Boolean.FALSE.equals(flag.initialValue())
                        : flag.arity().min() == 1 && flag.arity().max() == 1);
    }

    private static PlainArgument describe(ArgSpec arg, CommandSpec command) {
        return new PlainArgument(
                arg instanceof OptionSpec flag ? List.of(flag.names()) : List.of(),
                arg.isOption() ? (arg.required() ? 1 : 0) : arg.arity().min(),
                arg.arity().max(),
                path(arg, command),
                arg.auxiliaryTypes()[0].getName(),
                !arg.splitRegex().isEmpty());
    }

    /** Returns the field names that lead to an argument. Picocli names each mixin after the field that holds it. */
    private static List<String> path(ArgSpec arg, CommandSpec command) {
        for (Map.Entry<String, CommandSpec> mixin : command.mixins().entrySet()) {
            if (mixin.getValue().args().contains(arg)) {
                return Stream.concat(Stream.of(mixin.getKey()), path(arg, mixin.getValue()).stream())
                        .toList();
            }
        }
        return List.of(((Field) arg.userObject()).getName());
    }
}
