package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.cli.console.Action;
import dev.bestmove.core.internal.SeededRandom;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Compares {@link Shortcuts}, the fast argument parser, with picocli. Picocli must accept any arguments that the fast
 * parser accepts, and must set the same fields.
 */
class ShortcutsTest {
    private static final List<String> VALUES = List.of(
            "7",
            "7",
            "1,2",
            "1,2",
            "0.5",
            "skale",
            "KATTIS",
            "cms",
            "-",
            "",
            "a b",
            "1,",
            "+3",
            "99999999999",
            "-1",
            "--",
            "@x",
            "\"q\"",
            "${sys:user.dir}",
            "null",
            "true",
            "solve");

    static Stream<String> commands() {
        return below(Bestmove.parser(""))
                .map(command -> command.getCommandSpec()
                        .qualifiedName()
                        .substring("bestmove".length())
                        .strip());
    }

    private static Stream<CommandLine> below(CommandLine command) {
        return Stream.concat(
                Stream.of(command), command.getSubcommands().values().stream().flatMap(ShortcutsTest::below));
    }

    private static List<String> words(String command) {
        return command.isEmpty() ? List.of() : List.of(command.split(" "));
    }

    private static CommandLine named(List<String> words) {
        CommandLine command = Bestmove.parser(words.isEmpty() ? "" : words.get(0));
        for (String word : words) {
            command = command.getSubcommands().get(word);
        }
        return command;
    }

    private static List<String> randomArguments(CommandSpec spec, SeededRandom random) {
        List<List<String>> parts = new ArrayList<>();
        for (OptionSpec flag : spec.options()) {
            for (int times = flag.required() ? 1 : 0, n = random.below(6) == 0 ? 1 - times : times;
                    n > 0;
                    n -= random.below(12) == 0 ? 0 : 1) {
                String name = flag.names()[random.below(flag.names().length)];
                parts.add(
                        flag.arity().max() == 0
                                ? List.of(name)
                                : List.of(name, VALUES.get(random.below(VALUES.size()))));
            }
        }
        for (int n = random.below(2 * spec.positionalParameters().size() + 2); n > 0; n--) {
            parts.add(List.of(VALUES.get(random.below(VALUES.size()))));
        }
        random.shuffle(parts);
        return parts.stream().flatMap(List::stream).toList();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aShortcutFillsACommandAsPicocliDoes(String command) throws IOException {
        CommandSpec spec = named(words(command)).getCommandSpec();
        // Building a parser is slow. One is enough, because picocli resets every field before it parses.
        CommandLine parser = spec.root().commandLine();
        SeededRandom random = new SeededRandom(1);
        int taken = 0;
        for (int run = 0; run < 3000 && taken < 60; run++) {
            List<String> all = Stream.concat(words(command).stream(), randomArguments(spec, random).stream())
                    .toList();
            Optional<Action> quick =
                    all.contains("--help") || all.contains("--version") ? Optional.empty() : Shortcuts.find(all);
            if (quick.isPresent()) {
                List<CommandLine> chain =
                        parser.parseArgs(all.toArray(String[]::new)).asCommandLineList();
                assertThat(quick.get())
                        .as("%s", all)
                        .usingRecursiveComparison()
                        .withStrictTypeChecking()
                        .withEqualsForType(List::equals, List.class)
                        .isEqualTo(chain.get(chain.size() - 1).getCommand());
                taken++;
            }
        }
        assertThat(taken > 0).as("has a shortcut").isEqualTo(spec.userObject() instanceof Action);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void theHelpIsPicoclis(String command) throws IOException {
        List<String> asking =
                Stream.concat(words(command).stream(), Stream.of("--help")).toList();
        assertThat(Shortcuts.find(asking)).isPresent();
        assertThat(Run.of("", asking.toArray()))
                .isEqualTo(Run.of(
                        "",
                        Stream.concat(words(command).stream(), Stream.of("-h")).toArray()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rummy-solve --help",
                "../shortcuts --help",
                "Rummy --help",
                "rummy solve --hand r1",
                "rummy rules gin okey",
                "batch --json"
            })
    void whatIsNoCommandOrIsWrongIsLeftToPicocli(String line) throws IOException {
        assertThat(Shortcuts.find(words(line))).isEmpty();
    }
}
