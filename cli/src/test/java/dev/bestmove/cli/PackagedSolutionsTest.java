package dev.bestmove.cli;

import static dev.bestmove.judge.Solution.Verdict.TIME_LIMIT_EXCEEDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.contest.Task;
import dev.bestmove.judge.Problem;
import dev.bestmove.judge.Solution;
import dev.bestmove.judge.Suite;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Marks each solution that a judge package ships, and checks that it gets the verdict that the package declares. */
class PackagedSolutionsTest {
    @TempDir
    static Path packages;

    @TempDir
    Path folder;

    record Entry(String task, Solution solution) {}

    private static Stream<Entry> solutions() {
        return Task.all().stream()
                .flatMap(task -> Problem.of(task).solutions().stream()
                        .map(solution -> new Entry(task.statement().name(), solution)));
    }

    static Stream<Entry> slowSolutions() {
        return solutions().filter(entry -> entry.solution.verdict() == TIME_LIMIT_EXCEEDED);
    }

    static Stream<Entry> otherSolutions() {
        return solutions().filter(entry -> entry.solution.verdict() != TIME_LIMIT_EXCEEDED);
    }

    @BeforeAll
    static void needCompilers() {
        Tools.need("g++", "python3");
    }

    /** The time limit is long, so that a busy machine changes no verdict. */
    @Tag("judge")
    @ParameterizedTest
    @MethodSource("otherSolutions")
    void aSolutionGetsItsDeclaredVerdict(Entry entry) throws IOException {
        assertMarks(polygonPackage(entry.task), entry, "--time-limit", "60");
    }

    /** This test needs an idle machine, because the solution must pass its other groups within the package's limit. */
    @Tag("clock")
    @ParameterizedTest
    @MethodSource("slowSolutions")
    void aSlowSolutionTimesOutOnlyOnItsDeclaredGroups(Entry entry) throws IOException {
        assertMarks(polygonPackage(entry.task), entry);
    }

    /** Writes the task's package the first time that it is needed. */
    private static Path polygonPackage(String task) {
        Path pack = packages.resolve(task);
        if (!Files.exists(pack)) {
            Run run = Run.of("", "contest", "package", task, "--format", "polygon", "--seed", 1, "-o", pack);
            assertThat(run.code()).as(run.err()).isZero();
        }
        return pack;
    }

    private void assertMarks(Path pack, Entry entry, String... flags) throws IOException {
        Solution solution = entry.solution;
        Files.copy(pack.resolve("solutions/" + solution.file()), folder.resolve(solution.file()));
        List<Object> command = new ArrayList<>(
                List.of("contest", "stress", entry.task, "--suite", pack, "--submissions", folder, "--csv"));
        command.addAll(Tools.sandboxFlags());
        command.addAll(List.of(flags));
        CSVRecord row = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(Run.of("", command.toArray()).out()))
                .getRecords()
                .get(0);
        String verdict = switch (solution.verdict()) {
            case ACCEPTED -> "ok";
            case WRONG_ANSWER -> "wrong answer";
            case TIME_LIMIT_EXCEEDED -> "time out";
            case RUN_TIME_ERROR -> "crash";
        };
        assertThat(row.get("verdict")).as("%s", row).isEqualTo(verdict);
        for (Suite.Group group : Suite.in(pack).groups()) {
            if (solution.fails().contains(group.name())) {
                assertThat(row.get("note")).as("%s", row).contains(verdict + " on " + group.name() + "/");
            } else if (group.points().signum() > 0) {
                assertThat(row.get(group.name())).as("%s", row).isNotEqualTo("0");
            }
        }
    }
}
