package dev.bestmove.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.contest.Task;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that edited Kattis packages are scored as the format specifies. Each test edits tabla's package, whose groups
 * tiny, small and full are worth 20, 30 and 50 points.
 */
class KattisScoringTest {
    private static final Map<String, byte[]> FILES = Format.KATTIS.files(Problem.of(Task.named("tabla")), 1);

    @TempDir
    Path folder;

    @BeforeEach
    void writePackage() throws IOException {
        for (Map.Entry<String, byte[]> file : FILES.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    /** Replaces a group's settings. A semicolon stands for a line end. */
    private void set(String group, String yaml) throws IOException {
        Files.writeString(folder.resolve("data/" + group + "/testdata.yaml"), yaml.replace(";", "\n"));
    }

    /** The total of a program that fails the tests whose names begin with a pattern. */
    private BigDecimal score(String failing) throws IOException {
        return new Scorecard(Suite.in(folder).root(), test -> !test.name().matches("(" + failing + ").*"))
                .overall()
                .score();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            secret        | on_reject: continue;grader_flags: accept_if_any_accepted     | tiny/01   | 80
            secret        | on_reject: break;grader_flags: accept_if_any_accepted        | tiny/01   | 0
            secret        | on_reject: break;grader_flags: accept_if_any_accepted        | small/03  | 20
            secret        | on_reject: break;grader_flags: always_accept                 | full      | 50
            secret        | on_reject: continue;grader_flags: sum                        | full      | 0
            secret        | grader_flags: always_accept first_error                      | full      | 0
            secret        | grader_flags: max                                            | none      | 50
            secret        | grader_flags: max accept_if_any_accepted                     | full      | 30
            secret        | grader_flags: max min                                        | none      | 20
            secret        | grader_flags: avg always_accept                              | tiny      | 26.66666666666667
            secret        | # all is inherited                                           | none      | 100
            secret/3-full | accept_score: 50;grader_flags: first_error min               | full/11   | 50
            secret/3-full | accept_score: 50;grader_flags: first_error min               | none      | 100
            secret/3-full | accept_score: 2;grader_flags: sum always_accept              | full/11   | 70
            secret/3-full | accept_score: 2                                              | full/01   | 70
            secret/3-full | accept_score: 2;on_reject: break                             | full/04   | 56
            secret/3-full | accept_score: 2;reject_score: 0.5                            | full/01   | 70.5
            secret/3-full | grader_flags: min                                            | none      | 51
            .             | on_reject: continue;grader_flags: ignore_sample              | sample    | 100
            .             | on_reject: continue                                          | sample    | 0
            .             | on_reject: continue;grader_flags: always_accept              | sample    | 100
            .             | on_reject: break;grader_flags: ignore_sample                 | sample    | 0
            """)
    void aGroupIsGradedAsItsFileSays(String group, String yaml, String failing, String total) throws IOException {
        set(group, yaml);
        assertThat(score(failing)).isEqualByComparingTo(total);
    }

    @Test
    void aScoreOnWhichJudgesDifferIsRefused() throws IOException {
        set("secret/3-full", "accept_score: 2;grader_flags: sum");
        assertThat(score("tiny")).isEqualByComparingTo("52");
        assertThat(score("full")).isEqualByComparingTo("50");
        assertThatThrownBy(() -> score("full/11")).hasMessageContaining("\"full\" is rejected but has earned points");
    }

    @Test
    void aScoreIsInheritedFromTheNearestFileThatSetsIt() throws IOException {
        set(".", "on_reject: continue;grader_flags: ignore_sample;accept_score: 7");
        set("sample", "");
        set("secret/1-tiny", "grader_flags: min");
        assertThat(score("none")).isEqualByComparingTo("87");
        assertThat(Suite.in(folder).groups().get(0).points())
                .as("the sample is ignored")
                .isZero();
        set("secret", "grader_flags: sum;accept_score: 9");
        assertThat(score("none")).isEqualByComparingTo("89");
    }

    @Test
    void groupsMayNestAndStandBesideTestsInTheOrderOfTheirNames() throws IOException {
        Files.move(folder.resolve("data/secret/1-tiny"), folder.resolve("data/secret/3-full/05"));
        Files.writeString(folder.resolve("data/secret/2.in"), "1\n1\n");
        List<String> asked = new ArrayList<>();
        Scorecard scores = new Scorecard(Suite.in(folder).root(), test -> asked.add(test.name()));
        assertThat(scores.overall().score()).isEqualByComparingTo("51");
        assertThat(asked)
                .containsSequence("secret/2.in", "small/01-no-move.in")
                .containsSequence("full/04-largest-last-corner.in", "full/05/01-one-cell.in");
        assertThat(Suite.in(folder).groups()).map(Suite.Group::name).containsExactly("sample", "secret");
    }

    @Test
    void aPassFailProblemIsWorthOnePoint() throws IOException {
        Files.writeString(folder.resolve("problem.yaml"), "name: tabla\n");
        assertThatThrownBy(() -> Suite.in(folder)).hasMessageContaining("does not say \"type: scoring\"");
        for (String group : List.of(".", "sample", "secret", "secret/1-tiny", "secret/2-small", "secret/3-full")) {
            set(group, "");
        }
        assertThat(score("none")).isOne();
        assertThat(score("full/11")).isZero();
    }

    @Test
    void aScoreAboveItsRangeCountsAndIsPointedOut() throws IOException {
        assertThat(Suite.in(folder).warnings()).isEmpty();
        set("secret/1-tiny", "accept_score: 25;grader_flags: min;range: 0 +inf");
        assertThat(score("none")).isEqualByComparingTo("105");
        assertThat(Suite.in(folder).warnings())
                .hasSize(2)
                .allMatch(warning -> warning.contains("range ends at 100, but a right program scores 105"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            data/secret/testdata.yaml | grading: custom                   | grading is "custom"
            data/secret/testdata.yaml | on_reject: stop                   | break or continue
            data/secret/testdata.yaml | on_rejekt: break                  | "on_reject"
            data/secret/testdata.yaml | grader_flags: mins                | unknown grader flag "mins"
            data/secret/testdata.yaml | grader_flags: ignore_sample       | only in data/testdata.yaml
            data/secret/testdata.yaml | range: 100                        | expected two numbers
            data/stray.in             | 1                                 | only the groups sample and secret
            problem.yaml              | problem_format_version: 2025-09   | only with legacy
            problem.yaml              | validation: custom score          | validation is
            problem.yaml              | 'grading: {objective: min}'       | objective is
            problem.yaml              | 'grading: {accept_score: 3}'      | unknown key
            problem.yaml              | '{type: scoring, limits: 5}'      | under limits
            """)
    void whatCannotBeScoredAsTheJudgeWouldIsRefused(String file, String text, String cause) throws IOException {
        Files.writeString(folder.resolve(file), text);
        assertThatThrownBy(() -> Suite.in(folder)).hasMessageContaining(file).hasMessageContaining(cause);
    }
}
