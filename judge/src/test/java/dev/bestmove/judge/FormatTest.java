package dev.bestmove.judge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.lowagie.text.pdf.PdfReader;
import com.lowagie.text.pdf.parser.PdfTextExtractor;
import dev.bestmove.contest.Task;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.judge.typeset.Latex;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
    private static final Problem TABLA = Problem.of(Task.named("tabla"));

    @TempDir
    Path folder;

    private void write(Format format) throws IOException {
        for (Map.Entry<String, byte[]> file : format.files(TABLA, 1).entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private void edit(String file, String old, String changed) throws IOException {
        String text = Files.readString(folder.resolve(file));
        assertThat(text).contains(old);
        Files.writeString(folder.resolve(file), text.replace(old, changed));
    }

    @ParameterizedTest
    @ValueSource(strings = {"skale", "puzzle", "tabla"})
    void theTestsAreValidAndDifferentAndWorthAHundred(String name) {
        PackageContents contents = new PackageContents(Problem.of(Task.named(name)), 7);
        assertThat(contents.groups.stream()
                        .mapToInt(PackageContents.Group::points)
                        .sum())
                .isEqualTo(100);
        List<PackageContents.Test> tests = contents.groups.stream()
                .flatMap(group -> group.tests().stream())
                .toList();
        tests.forEach(test -> contents.problem.task.validate(SavedText.of(test.input())));
        assertThat(tests.stream().map(PackageContents.Test::input).distinct().count())
                .isEqualTo(tests.size());
        assertThat(contents.groups)
                .as("no group can be passed by always printing the same")
                .filteredOn(group -> group.points() > 0)
                .allMatch(group -> group.tests().stream()
                                .map(PackageContents.Test::answer)
                                .distinct()
                                .count()
                        > 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"skale", "puzzle", "tabla"})
    void noGroupCanBePassedWithTheAnswersOfAnotherSeed(String name) {
        Problem problem = Problem.of(Task.named(name));
        assertThat(new PackageContents(problem, 1).groups)
                .zipSatisfy(new PackageContents(problem, 2).groups, (known, secret) -> {
                    if (secret.points() > 0) {
                        assertThat(secret.tests().stream()
                                        .map(PackageContents.Test::answer)
                                        .toList())
                                .as(secret.name())
                                .isNotEqualTo(known.tests().stream()
                                        .map(PackageContents.Test::answer)
                                        .toList());
                    }
                });
    }

    @Test
    void cmsShowsContestantsTheCheckersMessageOnTheExamplesAlone() {
        assertThat(new String(Format.CMS.files(TABLA, 1).get("task.yaml"), UTF_8))
                .contains("public_testcases: \"0,1\"\n");
    }

    @ParameterizedTest
    @CsvSource({
        "CMS, task.yaml, 'infile: \"\"', 'infile: tabla.in', tabla.in",
        "CMS, task.yaml, 'infile: \"\"', '', input.txt",
        "POLYGON, problem.xml, 'input-file=\"\"', 'input-file=\"tabla.in\"', tabla.in"
    })
    void aPackageMayNameTheFileThatProgramsRead(Format format, String file, String old, String changed, String name)
            throws IOException {
        write(format);
        edit(file, old, changed);
        assertThat(Suite.in(folder).settings().inputName()).isEqualTo(name);
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aSeedGivesTheSameBytesInEveryLocale(Format format) {
        Map<String, byte[]> usual = format.files(TABLA, 5);
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(format.files(TABLA, 5)).containsExactlyEntriesOf(usual);
            }
        } finally {
            Locale.setDefault(before);
        }
        Map<String, byte[]> other = format.files(TABLA, 6);
        assertThat(other.entrySet())
                .filteredOn(file -> file.getKey().matches("(data|input|tests)/.*"))
                .anyMatch(file -> !Arrays.equals(file.getValue(), usual.get(file.getKey())));
    }

    @ParameterizedTest
    @EnumSource(Format.class)
    void aPackageReadsBackAsItWasWritten(Format format) throws IOException {
        write(format);
        Files.writeString(folder.resolve("tabla-failure.in"), "1\n1\n");
        Suite suite = Suite.in(folder);
        assertThat(suite.settings().timeLimit()).contains(Duration.ofSeconds(2));
        assertThat(suite.settings().memoryBytes()).contains(512L << 20);
        assertThat(suite.settings().inputName() + suite.settings().outputName()).isEmpty();
        assertThat(suite.groups()).zipSatisfy(new PackageContents(TABLA, 1).groups, (read, written) -> {
            assertThat(read.name()).isEqualTo(written.name());
            assertThat(read.points()).isEqualByComparingTo(Integer.toString(written.points()));
            assertThat(read.tests()).zipSatisfy(written.tests(), (files, test) -> {
                assertThat(files.input()).content().isEqualTo(test.input());
                assertThat(files.answer()).content().isEqualTo(test.answer());
            });
        });
    }

    @ParameterizedTest
    @CsvSource({
        "KATTIS, data/secret/3-full/testdata.yaml, 'accept_score: 50', 'accept_score: 12.5 # less'",
        "CMS, gen/GEN, 'ST: 50', 'ST:12.5'",
        "POLYGON, problem.xml, 50.0, 12.5"
    })
    void aTeachersPointsCountHoweverTheFileWasSaved(Format format, String file, String old, String changed)
            throws IOException {
        write(format);
        edit(file, old, changed);
        String text = "\uFEFF" + Files.readString(folder.resolve(file)).replace("\n", "\r\n");
        for (var charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
            Files.writeString(folder.resolve(file), text, charset);
            assertThat(Suite.in(folder).points()).isEqualByComparingTo("62.5");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "KATTIS, problem.yaml, 'memory: 512', 'memory: 1 GB', 'memory is \"1 GB\"'",
        "POLYGON, problem.xml, 536870912, 512, expected a number of bytes",
        "KATTIS, data/secret/3-full/testdata.yaml, 'score: 50', 'score: 12,5', 'accept_score is \"12,5\"'",
        "KATTIS, data/secret/3-full/testdata.yaml, 'range:', '\trange:', line 3",
        "KATTIS, .timelimit, 2, 0, above 0",
        "CMS, task.yaml, 'n_input: 45', 'n_input: 46', lists 45 tests",
        "CMS, task.yaml, token_mode, score_type, score_type takes the place",
        "CMS, gen/GEN, 'ST: 50', 'ST: fifty', 'the group''s score is \"fifty\"'",
        "CMS, gen/GEN, '# ST: 0', '', in no group",
        "POLYGON, problem.xml, complete-group, each-test, points-policy",
        "POLYGON, problem.xml, 'group=\"full\"', 'group=\"big\"', in no group",
        "POLYGON, problem.xml, </tests>, '', 'line '"
    })
    void anEditThatWeCannotScoreIsRefusedWithItsFile(
            Format format, String file, String old, String changed, String cause) throws IOException {
        write(format);
        edit(file, old, changed);
        assertThatThrownBy(() -> Suite.in(folder)).hasMessageContaining(file).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "skale, en, Croatian national contest",
        "skale, HR, državnog natjecanja",
        "puzzle, en, 2440 on pbinfo",
        "puzzle, Romanian, 2440 de pe pbinfo",
        "tabla, english, 3244 on pbinfo",
        "tabla, ro, 3244 de pe pbinfo"
    })
    void aStatementHasItsOriginItsGroupsAndItsExamples(String name, String language, String credit) {
        Problem problem = Problem.of(Task.named(name));
        String text = problem.statement(language);
        assertThat(text).contains(credit, "512 MiB").doesNotContain("{");
        problem.graded
                .groups()
                .forEach(group -> assertThat(text).contains("`" + group.name() + "`, " + group.points()));
        problem.graded.examples().forEach(input -> assertThat(text).contains(input, problem.task.solve(input)));
    }

    @Test
    void thePdfHasAPageForEachLanguageAndNoDate() throws IOException {
        byte[] pdf = Format.CMS.files(TABLA, 1).get("statement/statement.pdf");
        try (PdfReader reader = new PdfReader(pdf)) {
            assertThat(reader.getNumberOfPages()).isEqualTo(2);
            assertThat(new PdfTextExtractor(reader).getTextFromPage(2)).contains("Ieșire", "bună", "restricțiile");
        }
        assertThat(new String(pdf, ISO_8859_1)).doesNotContain("Date");
    }

    @Test
    void latexKeepsTextAsText() {
        assertThat(Latex.of("50% of **a_b**\n\n- `{x}`"))
                .isEqualTo("50\\% of \\textbf{a\\_b}\n\n\\begin{itemize}\n\\item \\texttt{\\{x\\}}\n\\end{itemize}\n");
    }
}
