package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A fast parser for ordinary command lines. It avoids picocli, which takes longer to read its annotations than most
 * commands take to run. Anything unusual, and every mistake, is still left to picocli.
 *
 * <p>This class defines no commands or flags. It reads tables that {@link ShortcutTables} generates from picocli's
 * model during the build.
 */
final class Shortcuts {
    /**
     * The system property in which the launcher names the folder of tables. They are plain files, because a jar takes
     * far longer to open. If the property is not set, picocli parses the command line.
     */
    static final String FOLDER_PROPERTY = "bestmove.shortcuts";

    private Shortcuts() {}

    /** Returns the command with its fields set from the words, or an empty result if picocli must parse them. */
    static Optional<Action> find(List<String> words) throws IOException {
        if (words.equals(List.of("--version"))) {
            return Optional.of(printing(version()));
        }
        String folder = System.getProperty(FOLDER_PROPERTY);
        for (int used = 0;
                folder != null && used <= words.size() && (used == 0 || isName(words.get(used - 1)));
                used++) {
            List<String> rest = words.subList(used, words.size());
            boolean help = rest.equals(List.of("--help"));
            File file = new File(folder, fileName(words.subList(0, used), help));
            if (file.isFile()) {
                String text = read(file);
                return Optional.ofNullable(help ? printing(text) : filled(text.split("\n", -1), rest));
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the name of a command's help file or table. A table has the command's class name on its first line, and
     * then one line for each {@link PlainArgument}.
     */
    static String fileName(List<String> command, boolean help) {
        return (help ? "help-" : "flags-") + String.join("-", command) + ".txt";
    }

    static String version() {
        return "bestmove "
                + Objects.requireNonNullElse(Shortcuts.class.getPackage().getImplementationVersion(), "(not packaged)");
    }

    private static Action printing(String text) {
        return new Action() {
            @Override
            public int run(Console console) {
                console.print(text);
                return Console.DONE;
            }
        };
    }

    private static String read(File file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static @Nullable Action filled(String[] table, List<String> words) {
        List<PlainArgument> open = new ArrayList<>();
        for (int i = 1; i < table.length; i++) {
            open.add(PlainArgument.read(table[i]));
        }
        try {
            Constructor<?> constructor = Class.forName(table[0]).getDeclaredConstructor();
            constructor.setAccessible(true);
            Action command = (Action) constructor.newInstance();
            return fill(command, open, words) ? command : null;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Sets the command's fields, and returns false if picocli is needed. Each flag may appear once, followed by its
     * value if it takes one. The remaining words go to the positional parameters, in order.
     */
    private static boolean fill(Action command, List<PlainArgument> open, List<String> words)
            throws ReflectiveOperationException {
        List<String> others = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if (isValue(word)) {
                others.add(word);
                continue;
            }
            PlainArgument flag = take(open, word);
            if (flag == null || flag.maxValues() > 0 && (++at == words.size() || !isValue(words.get(at)))) {
                return false;
            }
            if (!flag.set(command, flag.maxValues() > 0 ? List.of(words.get(at)) : List.of())) {
                return false;
            }
        }
        for (PlainArgument argument : open) {
            List<String> values =
                    others.subList(0, argument.names().isEmpty() ? Math.min(argument.maxValues(), others.size()) : 0);
            if (values.size() < argument.minValues() || !values.isEmpty() && !argument.set(command, values)) {
                return false;
            }
            values.clear();
        }
        return others.isEmpty();
    }

    private static @Nullable PlainArgument take(List<PlainArgument> open, String flag) {
        for (int i = 0; i < open.size(); i++) {
            if (open.get(i).names().contains(flag)) {
                return open.remove(i);
            }
        }
        return null;
    }

    private static boolean isName(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (!Character.isLowerCase(word.charAt(i)) && !Character.isDigit(word.charAt(i))) {
                return false;
            }
        }
        return !word.isEmpty();
    }

    private static boolean isValue(String word) {
        return !word.startsWith("-") || word.equals("-");
    }
}
