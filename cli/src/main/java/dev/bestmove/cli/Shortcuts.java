package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.cli.console.Action;
import dev.bestmove.cli.console.Console;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Starts a plainly written command without picocli, which takes longer to read its annotations than most commands take
 * to run. It knows no command or flag of its own: {@link ShortcutTables} writes them down from picocli's model when the
 * program is built. Anything unusual, and every mistake, is left to picocli.
 */
final class Shortcuts {
    /** The resources, which are named for the words of a command: {@code bestmove-rummy-solve.flags}. */
    static final String FOLDER = "shortcuts/";

    static final String FLAGS = ".flags";
    static final String HELP = ".help";

    private Shortcuts() {}

    /** The command with its fields filled in, if the words are plain enough. */
    static Optional<Action> find(List<String> words) throws IOException {
        if (words.equals(List.of("--version"))) {
            return Optional.of(printing(version()));
        }
        String name = "bestmove";
        for (int used = 0; used < words.size(); used++) {
            String word = words.get(used);
            if (used == words.size() - 1 && word.equals("--help")) {
                return Optional.ofNullable(resource(name + HELP)).map(Shortcuts::printing);
            }
            if (!word.chars().allMatch(Character::isLetterOrDigit)) {
                break;
            }
            name += "-" + word;
            String table = resource(name + FLAGS);
            List<String> rest = words.subList(used + 1, words.size());
            if (table != null && !rest.equals(List.of("--help"))) {
                return Optional.ofNullable(filled(table.split("\n", -1), rest));
            }
        }
        return Optional.empty();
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

    private static @Nullable String resource(String name) throws IOException {
        try (InputStream in = Shortcuts.class.getModule().getResourceAsStream("dev/bestmove/cli/" + FOLDER + name)) {
            return in == null ? null : new String(in.readAllBytes(), UTF_8);
        }
    }

    /** A table has the command's class, and then a line for each {@link PlainArgument}. */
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

    /** Each flag is taken once, with the word after it as any value. The other words go to the parameters in order. */
    private static boolean fill(Action command, List<PlainArgument> open, List<String> words)
            throws ReflectiveOperationException {
        List<String> others = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            String word = words.get(at);
            if (isValue(word)) {
                others.add(word);
                continue;
            }
            PlainArgument flag = open.stream()
                    .filter(argument -> argument.names().contains(word))
                    .findFirst()
                    .orElse(null);
            if (flag == null || flag.most() > 0 && (++at == words.size() || !isValue(words.get(at)))) {
                return false;
            }
            if (!flag.set(command, flag.most() > 0 ? List.of(words.get(at)) : List.of())) {
                return false;
            }
            open.removeIf(argument -> argument.names().contains(word));
        }
        for (PlainArgument argument : open) {
            List<String> values =
                    others.subList(0, argument.names().isEmpty() ? Math.min(argument.most(), others.size()) : 0);
            if (values.size() < argument.fewest() || !values.isEmpty() && !argument.set(command, values)) {
                return false;
            }
            values.clear();
        }
        return others.isEmpty();
    }

    private static boolean isValue(String word) {
        return !word.startsWith("-") || word.equals("-");
    }
}
