package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CommandsTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource({
        "skale.txt, contest solve skale",
        "puzzle.txt, contest solve puzzle",
        "tabla.txt, contest solve tabla",
        "board.txt, match3 moves",
        "skylines.txt, pieces pairs",
        "requests.jsonl, batch",
        "levels/4-warehouse.json, match3 simulate --games 20",
        "levels/modern-06-two-rooms.json, match3 start --json",
        "puzzles/ring.json, pieces pack",
        "puzzles/skylines.json, pieces pack",
        "six-players.json, rummy solve --hand J --rules -"
    })
    void anExampleGivesTheSameAnswerHoweverItWasSaved(String example, String command) throws IOException {
        String text = Files.readString(Path.of("../examples", example));
        Object[] args = command.split(" ");
        Run clean = Run.of(text, args);
        assertThat(clean.code()).isZero();
        assertThat(clean.out()).isNotEmpty().doesNotContain("No solution");
        List<String> forms = new ArrayList<>(
                List.of(text.replace("\n", "\r\n\r\n"), text.replace("\n", " \r"), text.strip(), "\uFEFF" + text));
        if (example.endsWith(".txt")) {
            Stream.of("\t", "\u00A0", ",", "; ")
                    .forEach(blank -> forms.add(text.replace(" ", blank).toLowerCase(Locale.ROOT)));
        }
        assertThat(forms).allMatch(form -> Run.of(form, args).equals(clean));
        assertThat(Run.of(("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE), args))
                .isEqualTo(clean);
    }

    @Test
    void badInputGivesTheVerdictAndThePlaceAndChangesNoFile() throws IOException {
        Path answer = file("answer", "7\n");
        Run run = Run.of("", "contest", "solve", "puzzle", file("in.txt", "2\n12 10"), "-o", answer);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEqualTo("Input-ul nu convine conditiilor\n");
        assertThat(run.err()).contains("in.txt, line 2, column 4: found \"10\"");
        assertThat(answer).hasContent("7");
        assertThat(Run.of("9".repeat(1000), "contest", "solve", "puzzle", "--plain")
                        .out())
                .isEmpty();
    }

    @Test
    void dealsBeforeABadOneArePrinted() {
        assertThat(Run.of("3\n1 J\n2 7K 7K\n1 J", "contest", "solve", "skale").out())
                .isEqualTo("0\n");
    }

    @Test
    void anInputThatIsReplacedIsKeptAndNoBackupIsOverwritten() throws IOException {
        file("tabla.txt.bak", "earlier");
        Path board = file("tabla.txt", "1\n1\n");
        assertThat(Run.of("", "contest", "solve", "tabla", board, "-o", board).code())
                .isZero();
        assertThat(board).hasContent("0");
        assertThat(folder.resolve("tabla.txt.bak")).hasContent("earlier");
        assertThat(folder.resolve("tabla.txt.bak.2")).hasContent("1\n1");
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 0, ''", "No space left on device, 2, No space"})
    void aClosedPipeIsQuietButAFullDiskIsNot(String cause, int code, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(cause);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Main.run(new Console(InputStream.nullInputStream(), failing, err, false, false), "--version"))
                .isEqualTo(code);
        assertThat(err.toString(UTF_8)).contains(message).hasLineCount(code / 2);
    }

    @Test
    void anErrorInALevelFileNamesItsPlace() throws IOException {
        Run run = Run.of(
                "",
                "match3",
                "simulate",
                file(
                        "level.json",
                        "{\"format\":1,\n \"board\":[\"???\",\"?!?\"],\"moves\":3,\"goals\":{\"score\":1}}"));
        assertThat(run.err()).contains("level.json, line 2, column 2: in board, line 2, column 2: found \"!\"");
    }

    @Test
    void aLevelsNameStaysTextInCsv() {
        Run run = Run.of(
                "{\"name\":\"=1+1,\\\"\",\"board\":\"?????\\n?????\",\"moves\":3,\"goals\":{\"score\":1}}",
                "match3",
                "simulate",
                "--csv",
                "--games",
                5);
        assertThat(run.out()).contains("\n\"'=1+1,\"\"\",5,5,");
    }

    @Test
    void betterBotsWinMoreOfTheExampleLevels() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../examples/levels"))) {
            List<Path> levels = files.toList();
            List<Integer> wins = Stream.of("random", "greedy", "lookahead")
                    .map(bot -> levels.stream()
                            .map(level -> Run.of("", "match3", "simulate", level, "--bot", bot, "--games", 150, "--csv")
                                    .out())
                            .mapToInt(csv ->
                                    Integer.parseInt(csv.lines().toList().get(1).split(",", -1)[2]))
                            .sum())
                    .toList();
            assertThat(wins).isSorted().doesNotHaveDuplicates();
        }
    }

    @Test
    void aTurkishLocaleChangesNothing() {
        Object[] args = {"rummy", "advise", "--rules", "INDIAN", "--goal", "POINTS", "--wild", "7", "--hand", "A-KS 2h"
        };
        Run usual = Run.of("", args);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(Run.of("", args)).isEqualTo(usual).extracting(Run::code).isEqualTo(0);
            assertThat(Run.of("{\"op\":1}", "batch").out()).contains("\"invalid\"");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void everyCommandsHelpHasAnExample() {
        Deque<CommandLine> commands = new ArrayDeque<>(List.of(Bestmove.parser("")));
        while (!commands.isEmpty()) {
            CommandLine command = commands.pop();
            commands.addAll(command.getSubcommands().values());
            String[] words = (command.getCommandSpec().qualifiedName() + " --help").split(" ", -1);
            assertThat(Run.of("", (Object[]) Arrays.copyOfRange(words, 1, words.length))
                            .out())
                    .contains("Example:", command.getCommandSpec().qualifiedName());
        }
    }
}
