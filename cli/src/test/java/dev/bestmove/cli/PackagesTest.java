package dev.bestmove.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.contest.Task;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.judge.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compiles the C++ checkers and validators in the judge packages, and compares them with the Java ones on randomly
 * mutated files.
 */
@Tag("judge")
class PackagesTest {
    private static final int OUTPUTS = 500;
    private static final int INPUTS = 150;

    @TempDir
    static Path root;

    @TempDir
    Path folder;

    record Pack(String task, String format, String judge, String checker, String validator) {
        Path resolve(String file) {
            return root.resolve(format).resolve(task).resolve(file);
        }

        Path program(String source) {
            return root.resolve(task + "-" + format + "-" + Path.of(source).getFileName() + ".exe");
        }
    }

    static Stream<Pack> packages() {
        return Stream.of("skale", "puzzle", "tabla")
                .flatMap(task -> Stream.of(
                        new Pack(
                                task,
                                "kattis",
                                "kattis",
                                "output_validators/checker/checker.cpp",
                                "input_validators/validator/validator.cpp"),
                        new Pack(task, "cms", "cms", "check/checker.cpp", "gen/validator.cpp"),
                        new Pack(task, "polygon", "testlib", "files/check.cpp", "files/validator.cpp")));
    }

    private static Pack named(String task, String format) {
        return packages()
                .filter(pack -> pack.task.equals(task) && pack.format.equals(format))
                .findFirst()
                .orElseThrow();
    }

    @BeforeAll
    static void writeAndCompile() {
        Tools.need("g++");
        packages().toList().parallelStream().forEach(pack -> {
            assertThat(Run.of(
                                    "",
                                    "contest",
                                    "package",
                                    pack.task,
                                    "--format",
                                    pack.format,
                                    "--seed",
                                    1,
                                    "--force",
                                    "-o",
                                    pack.resolve(""))
                            .code())
                    .isZero();
            for (String source : List.of(pack.checker, pack.validator)) {
                // From standard input, so that no header beside it can be found.
                String command = "g++ -std=c++17 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS -x c++ - -o";
                List<Object> words = new ArrayList<>(List.of(command.split(" ")));
                words.add(pack.program(source));
                assertThat(Tools.run(pack.resolve(source), words)).isEqualTo(new Run(0, "", ""));
            }
        });
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text, ISO_8859_1);
    }

    private static String smallInput(Task task, SeededRandom random) throws IOException {
        StringBuilder input = new StringBuilder();
        task.generate(random.nextLong(), random.between(task.statement().smallest(), 5), input);
        return input.toString();
    }

    /** Runs a checker as its judge would. The text of its report file is added to the standard output in the result. */
    private Run judged(Pack pack, boolean inJava, String input, String answer, String output) throws IOException {
        Path in = file("in", input);
        Path ans = file("ans", answer);
        Path out = file("out", output);
        Path report = file("judgemessage.txt", "");
        List<Object> command = new ArrayList<>(
                inJava
                        ? List.of("contest", "check", pack.task, "--judge", pack.judge)
                        : List.of(pack.program(pack.checker)));
        command.addAll(
                switch (pack.judge) {
                    case "kattis" -> List.of(in, ans, folder + "/", "a_flag");
                    case "cms" -> List.of(in, ans, out);
                    default ->
                        output.length() % 2 == 0
                                ? List.of("--testset", "tests", in, out, ans, report, "-appes")
                                : List.of(in, out, ans, report, "--group", "full");
                });
        Run run = inJava ? Run.of(output.getBytes(ISO_8859_1), command.toArray()) : Tools.run(out, command);
        // Only the Java checker reads a bad input, and so only it can say where the fault is.
        String place = " \\(line \\d+, column \\d+: [^)]*\\)";
        return new Run(
                run.code(),
                (run.out() + Files.readString(report)).replaceAll(place, ""),
                run.err().replaceAll(place, ""));
    }

    @ParameterizedTest
    @MethodSource("packages")
    void theCheckersAgreeWordForWordOnMutatedOutputs(Pack pack) throws IOException {
        Task task = Task.named(pack.task);
        SeededRandom random = new SeededRandom((pack.task + pack.format).hashCode());
        Map<Boolean, Integer> accepted = new HashMap<>();
        for (int i = 0; i < OUTPUTS; i++) {
            boolean refused = !task.statement().refused().isEmpty() && i % 5 == 0;
            String input = refused ? "0\n" : smallInput(task, random);
            String answer = refused ? task.statement().refused() + "\n" : task.solve(input);
            String verdictLine = refused || i % 2 == 0 ? "" : task.statement().accepted() + "\n";
            String output = new Mutations(random).of(verdictLine + answer);
            Run java = judged(pack, true, input, answer, output);
            assertThat(judged(pack, false, input, answer, output))
                    .as("%s%n%s", input, output)
                    .isEqualTo(java);
            assertThat(java.code()).isNotEqualTo(3);
            assertThat(java.out() + java.err()).matches("[ -~\n]+").doesNotContain("found \"\";");
            accepted.merge(java.code() == 42 || java.code() == 0 && !java.out().startsWith("0.0"), 1, Integer::sum);
        }
        assertThat(accepted.values()).hasSize(2).allMatch(count -> count > OUTPUTS / 10);
    }

    @ParameterizedTest
    @CsvSource({
        "puzzle, 2/1 1, x, 1",
        "tabla, 1/1, '', 0",
        "skale, 1/4 J 7K 8K 9K, 0, 4 6K 7K 8K 9K",
        "skale, 1/4 J 7K 8K 9K, 4 5K 6K 7K 8K, 0",
        "skale, 2/1 J/1 J, 0, x",
        "skale, 1/2 7K 7K, 0, 0"
    })
    void aFaultInTheJurysFilesIsNeverTheContestants(String task, String input, String answer, String output)
            throws IOException {
        for (String format : List.of("kattis", "cms", "polygon")) {
            for (boolean inJava : new boolean[] {true, false}) {
                Run run = judged(named(task, format), inJava, input.replace('/', '\n'), answer, output);
                assertThat(run.code()).isEqualTo(3);
                assertThat(run.err()).startsWith("FAIL ");
            }
        }
    }

    @Test
    void bothCheckersKnowAnOverflow() throws IOException {
        String input = "100000\n" + "1\n".repeat(100_000);
        for (boolean inJava : new boolean[] {true, false}) {
            assertThat(judged(named("puzzle", "cms"), inJava, input, "4999950000\n", "704982704")
                            .err())
                    .endsWith("does not fit in 32 bits\n");
        }
    }

    @ParameterizedTest
    @MethodSource("packages")
    void theValidatorsAgreeOnMutatedInputs(Pack pack) throws IOException {
        SeededRandom random = new SeededRandom((pack.task + pack.format).hashCode());
        List<Integer> codes = new ArrayList<>();
        for (int i = 0; i < INPUTS; i++) {
            String valid = smallInput(Task.named(pack.task), random);
            Path input = file("in", i == 0 ? valid : new Mutations(random).of(valid));
            codes.add(Tools.run(input, List.of(pack.program(pack.validator), "--testset", "tests", "a_flag"))
                    .code());
            assertThat(codes.get(i))
                    .as(Files.readString(input, ISO_8859_1))
                    .isEqualTo(Run.of("", "contest", "validate", pack.task, "--judge", pack.judge, input)
                            .code());
        }
        assertThat(codes.stream().distinct()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skale", "puzzle", "tabla"})
    void eachGroupKeepsItsOwnLimitsAndPassesThoseOfTheOnesBefore(String task) throws IOException {
        Pack pack = named(task, "kattis");
        List<Suite.Group> groups = Suite.in(pack.resolve("")).groups();
        for (int g = 0; g < groups.size(); g++) {
            for (int limits = Math.min(g, 1); limits <= g; limits++) {
                List<Object> command = List.of(
                        pack.program(pack.validator),
                        "--group",
                        groups.get(limits).name());
                assertThat(groups.get(g).tests().stream()
                                .allMatch(
                                        test -> Tools.run(test.input(), command).code() == 42))
                        .as("%s under %s", groups.get(g).name(), command)
                        .isEqualTo(limits == g);
            }
        }
    }
}
