package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** Checks that a command overwrites a file only if that command wrote the file earlier and can recreate it. */
@DisabledOnOs(OS.WINDOWS)
class OutputFilesTest {
    private static final String LEVEL =
            "{\"board\":\"?????/?????/?????/?????\",\"colours\":3,\"moves\":9," + "\"goals\":{\"score\":100000}}";
    private static final String PRECIOUS = "a week's work";
    /** Takes the place of a flag's name, to pass the file as one more positional parameter. */
    private static final String PARAMETER = "";

    /** A quick, valid example of each command. In a word, @ stands for the test's folder, and _ for a space. */
    private static final Map<String, String> USES = uses("""
            batch: @/requests
            completion:
            contest check: puzzle @/pieces @/one @/one
            contest explain: puzzle @/pieces
            contest generate: tabla
            contest package: tabla --format kattis --output @/package
            contest solve: puzzle @/pieces
            contest statement: tabla
            contest stress: tabla --runs 1 --time-limit 60 -- echo 0
            contest validate: puzzle @/pieces
            match3 calibrate: @/rates.csv @/level.json @/row.json @/short.json --games 2
            match3 causes: @/level.json --games 2
            match3 design: @/level.json --games 2 --win-rate 0.5
            match3 generate: --rows 4 --columns 4
            match3 moves: --board 112/221/345
            match3 plan: --board 112/221/345 --depth 1
            match3 play: --board 112/221/345 --from 1,3 --to 2,3
            match3 report: @/level.json --games 2
            match3 simulate: @/level.json --games 2
            match3 start: @/level.json
            match3 step: @/row --from 1,3 --to 1,4
            match3 tune: @/level.json --games 2 --win-rate 0.5 --time-limit 1
            pieces challenges: --pieces 11_111 --board 1x5 --cards 1
            pieces dates: ../examples/puzzles/calendar.json --time-limit 0.1
            pieces hint: --pieces 11_11 --board 2x2 --placed aa/..
            pieces pack: --pieces 11_11 --board 2x2
            pieces pairs: @/skylines
            rummy act: --rules gin --hand A-9S_KD --pile 4H
            rummy advise: --rules gin --hand A-10S
            rummy arena: --rules rummikub --bots simple,patient --games 2
            rummy arrange: --rules gin --hand A-10S
            rummy check: --rules rummikub --table r4-7
            rummy choose: --rules gin --hand A-9S_KD --pile 4H --samples 2
            rummy game: --rules gin
            rummy play: --rules gin --bot simple --seed 1
            rummy review: @/deal.json --samples 2
            rummy rules: gin
            rummy scan: ../examples/photos/rack.jpg --rack
            rummy solve: --rules gin --hand A-10S
            """);

    @TempDir
    Path folder;

    private static Map<String, String> uses(String table) {
        Map<String, String> uses = new LinkedHashMap<>();
        table.lines().forEach(line -> uses.put(line.split(":", -1)[0], line.split(":", -1)[1]));
        return uses;
    }

    @BeforeEach
    void writeInputs() throws IOException {
        file("requests", "{\"op\":\"rummy.solve\",\"rules\":\"gin\",\"hand\":\"A-10S\"}\n");
        file("pieces", "2\n12\n21\n");
        file("skylines", "12 21\n");
        file("one", "1\n");
        file("level.json", LEVEL);
        file("rates.csv", "level,win rate\nlevel,50%\nrow,90%\nshort,10%\n");
        file("short.json", LEVEL.replace("100000", "30"));
        file("deal.json", "{\"rules\":\"gin\",\"actions\":[\"pass\"]}");
        file("row.json", "{\"board\":\"1121\",\"rules\":\"plain\",\"moves\":2,\"goals\":{\"score\":3}}");
        dealRow();
    }

    private void dealRow() {
        assertThat(run("match3 start @/row.json --save @/row --force").code()).isZero();
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Run run(String command) {
        return Run.of(
                "pass\n",
                Stream.of(command.strip().split(" +"))
                        .map(word -> word.replace('_', ' ').replace("@", folder.toString()))
                        .toArray());
    }

    /** Runs the command's example, with a file's name as the value of a flag or as one more parameter. */
    private Run runWith(String command, String flag, String name) {
        dealRow();
        String others = flag.isEmpty() ? USES.get(command) : USES.get(command).replaceAll(" " + flag + " \\S+", "");
        String[] sides = others.split("(?= -- )", -1);
        return run(command + " " + sides[0] + " " + flag + " @/" + name + (sides.length > 1 ? sides[1] : ""));
    }

    private static Stream<CommandLine> commands(CommandLine command) {
        return command.getSubcommands().isEmpty()
                ? Stream.of(command)
                : command.getSubcommands().values().stream().flatMap(OutputFilesTest::commands);
    }

    /** Finds the flags that write files by trying every flag that takes a value, so that a new one is covered too. */
    @Test
    void everyFlagOfEveryCommandSparesAFileThatIsNotItsOwn() throws IOException {
        List<String> outputs = new ArrayList<>();
        int trial = 0;
        for (CommandLine line : commands(Bestmove.parser("")).toList()) {
            String command = line.getCommandSpec().qualifiedName().replace("bestmove ", "");
            if (command.equals("serve")) {
                continue;
            }
            assertThat(USES).as("add a use of the new command").containsKey(command);
            dealRow();
            Run plain = run(command + USES.get(command));
            assertThat(plain.code()).as(command + ": " + plain.err()).isZero();
            List<String> flags = new ArrayList<>(List.of(PARAMETER));
            line.getCommandSpec().options().stream()
                    .filter(option -> option.arity().max() > 0)
                    .forEach(option -> flags.add(option.longestName()));
            for (String flag : flags) {
                String name = "trial" + trial++;
                runWith(command, flag, name);
                if (Files.exists(folder.resolve(name))) {
                    outputs.add((command + " " + flag).strip());
                    checkOutput(command, flag, name);
                }
                Path precious = file(name + ".txt", PRECIOUS);
                runWith(command, flag, name + ".txt");
                assertThat(precious).as(command + " " + flag).hasContent(PRECIOUS);
            }
        }
        assertThat(outputs)
                .contains(
                        "contest check",
                        "contest generate --suite",
                        "contest package --output",
                        "contest solve --output",
                        "match3 design --output",
                        "match3 report --output",
                        "match3 start --save",
                        "match3 step --save",
                        "match3 tune --output",
                        "pieces challenges --html",
                        "pieces hint --svg",
                        "pieces pack --svg",
                        "rummy arena --record",
                        "rummy play --record",
                        "rummy scan --svg");
    }

    private void checkOutput(String command, String flag, String name) throws IOException {
        String what = command + " " + flag;
        assertThat(runWith(command, flag, name).code() == 0)
                .as("%s replaces its own output, unless a person played it or may have edited it", what)
                .isEqualTo(
                        !List.of("rummy play", "match3 design", "match3 tune").contains(command));
        Path written;
        try (Stream<Path> files = Files.walk(folder.resolve(name))) {
            written = files.filter(file -> Files.isRegularFile(file) && !file.endsWith("contact-sheet.html"))
                    .sorted()
                    .findFirst()
                    .orElseThrow();
        }
        String own = Files.readString(written);
        for (String changed : List.of(PRECIOUS, own + "\n" + PRECIOUS + "\n", PRECIOUS + "\n" + own)) {
            Files.writeString(written, changed);
            Run refused = runWith(command, flag, name);
            assertThat(refused.code()).as(what).isGreaterThan(1);
            assertThat(refused.err()).as(what).contains(written.toString(), "--force");
            assertThat(refused.out()).as("%s does no work first", what).isEmpty();
            assertThat(written).as(what).hasContent(changed);
        }
        assertThat(runWith(command, flag, name + " --force").code()).as(what).isZero();
        assertThat(written).as(what).content().doesNotContain(PRECIOUS);

        Run nowhere = runWith(command, flag, "one/below");
        assertThat(nowhere.code()).as(what).isGreaterThan(1);
        assertThat(nowhere.out()).as("%s does no work first", what).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "rummy arena --rules gin --bots expert;expert --games 1000000000 --record",
        "match3 report @/level.json --games 1000000000 -o",
        "pieces pack --pieces hexominoes --use any --board 30x30 --count --svg"
    })
    void aJobThatWouldTakeDaysIsNotBegunIfItsOutputCannotBeWritten(String command) {
        assertThat(run(command.replace(';', ',') + " @/missing/out").err()).contains("no such file or directory");
        assertThat(run(command.replace(';', ',') + " @").err()).contains("this is a directory");
    }

    @Test
    void anEmptyFileOrAGameWithNoActionsHasNothingToLose() throws IOException {
        Path empty = file("empty", "");
        Run.of("quit\n", "rummy", "play", "--rules", "gin", "--record", empty);
        assertThat(empty).content().contains("\"actions\":[]");
        assertThat(run("rummy play --rules gin --record @/empty").code()).isZero();
        assertThat(empty).content().contains("\"pass\"");
    }

    @Test
    void anInputIsNotReplacedEvenByForce() {
        assertThat(run("match3 start @/level.json --save @/level.json --force").err())
                .contains("also the input");
        assertThat(folder.resolve("level.json")).hasContent(LEVEL);
    }

    @Test
    void anEditedPictureIsKept() throws IOException {
        String draw = "pieces pack --pieces 11_11 --board 2x2 --svg @/a.svg";
        run(draw);
        assertThat(run("pieces hint --pieces 111 --board 1x3 --svg @/a.svg").code())
                .isZero();
        String edited = Files.readString(folder.resolve("a.svg")).replace("sans-serif", "fancy-font");
        file("a.svg", edited);
        assertThat(run(draw).code()).isEqualTo(2);
        assertThat(folder.resolve("a.svg")).hasContent(edited);
    }

    /** Makes a move in a saved game. The index picks one of the legal moves at the level's start. */
    private Run step(String game, int index, String more) {
        String legal = run("match3 start @/level.json").out().replaceAll("(?s).*Legal swaps: ", "");
        String[] cells = legal.strip().split("\\s+", -1)[index].split("-", -1);
        return run("match3 step @/" + game + " --from " + cells[0] + " --to " + cells[1] + " " + more);
    }

    @Test
    void aGameThatSomebodyHasPlayedIsKept() throws IOException {
        run("match3 start @/level.json --save @/dealt");
        assertThat(step("dealt", 0, "--save @/tried").code()).isZero();
        String first = Files.readString(folder.resolve("tried"));
        assertThat(step("dealt", 4, "--save @/tried").code())
                .as("another move from the same game")
                .isZero();
        String second = Files.readString(folder.resolve("tried"));
        assertThat(second).isNotEqualTo(first);

        assertThat(run("match3 start @/level.json --save @/tried").err()).contains("--force");
        assertThat(run("match3 step @/row --from 1,3 --to 1,4 --save @/tried").err())
                .contains("--force");
        assertThat(folder.resolve("tried")).hasContent(second);
        assertThat(step("dealt", 0, "--save @/dealt").code()).isZero();
        assertThat(folder.resolve("dealt")).hasContent(first);
    }

    @Test
    void anArenaKeepsTheGamesOfAPersonOrOfAnotherProgram() throws IOException {
        String arena = "rummy arena --rules gin --games 2 --record @/games --bots simple,";
        run(arena + "patient");
        assertThat(run(arena + "simple --seed 2").code()).isZero();
        String bots = Files.readString(folder.resolve("games"));

        run("rummy play --rules gin --bot simple --record @/mine");
        Files.write(folder.resolve("games"), Files.readAllBytes(folder.resolve("mine")), StandardOpenOption.APPEND);
        assertThat(run(arena + "patient").err()).contains("--force");

        file("games", bots.replace("\"simple\"]", "\"sh -c true\"]"));
        assertThat(run(arena + "patient").err()).contains("--force");
        assertThat(run(arena + "sh_-c_true").code()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"skale, 300", "puzzle, 100000", "tabla, 20"})
    void anAnswerReplacesAnotherButNoInput(String task, int size) throws IOException {
        file("a.in", run("contest generate " + task + " --size " + size).out());
        String other = run("contest generate " + task + " --seed 2").out();
        file("b.in", other);
        run("contest solve " + task + " @/a.in -o @/answer");
        assertThat(run("contest solve " + task + " @/b.in -o @/answer").code()).isZero();
        assertThat(run("contest solve " + task + " @/a.in -o @/b.in").err()).contains("--force");
        assertThat(Run.of(run("contest generate " + task).out(), "contest", "solve", task, "-o", folder.resolve("b.in"))
                        .err())
                .contains("--force");
        assertThat(folder.resolve("b.in")).hasContent(other);
    }

    @ParameterizedTest
    @CsvSource({
        "skale, 1_1_J, 0",
        "skale, 1_1_J, 4_1K",
        "skale, 1_1_J, 0_0",
        "skale, 1_1_X, 0",
        "tabla, 1_1, 0",
        "tabla, 1_1, ''",
        "tabla, 1_1, x",
        "tabla, 21, 0",
        "puzzle, 2_1_1, 7",
        "puzzle, 2_1_1, Input-ul_nu_convine_conditiilor"
    })
    void aCheckerReplacesEachKindOfItsOwnReport(String task, String input, String output) throws IOException {
        file("in", input.replaceFirst("_", "\n").replace('_', ' '));
        file("out", output.replace('_', ' '));
        file("ans", run("contest solve " + task + " @/in --plain").out());
        for (String form : List.of("", " -appes", "")) {
            assertThat(run("contest check " + task + " @/in @/out @/ans @/report" + form)
                            .err())
                    .doesNotContain("--force");
            assertThat(folder.resolve("report")).isNotEmptyFile();
        }
    }

    @ParameterizedTest
    @CsvSource({"pieces pack --pieces 11 --board 1x2", "contest solve puzzle @/pieces", "contest generate tabla"})
    void forceWithNoOutputIsAMistake(String command) {
        assertThat(run(command + " --force").err()).contains("--force has no file to replace");
    }
}
