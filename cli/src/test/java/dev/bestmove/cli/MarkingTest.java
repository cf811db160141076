package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.judge.Origin;
import dev.bestmove.judge.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the commands that a teacher uses: writing a package, and marking programs with it. */
@DisabledOnOs(OS.WINDOWS)
class MarkingTest {
    @TempDir
    Path folder;

    private Path tests;

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Run pack(Object... more) {
        List<Object> words = new ArrayList<>(List.of("contest", "package", "tabla", "--format", "kattis", "-o"));
        words.addAll(List.of(more));
        return Run.of("", words.toArray());
    }

    private Run stress(Object... more) {
        List<Object> words = new ArrayList<>(List.of("contest", "stress", "tabla", "--suite", tests));
        words.addAll(List.of(more));
        return Run.of("", words.toArray());
    }

    private Run markClass() throws IOException {
        List<Object> words = new ArrayList<>(List.of("--submissions", folder.resolve("class"), "--csv"));
        words.addAll(Tools.sandboxFlags());
        return stress(words.toArray());
    }

    /** A package in which always printing 0 passes the first group, and no other. */
    @BeforeEach
    void writeSmallPackage() throws IOException {
        tests = file("tests/problem.yaml", "type: scoring\n").getParent();
        file("tests/.timelimit", "60\n");
        file("tests/data/secret/testdata.yaml", "on_reject: continue\ngrader_flags: accept_if_any_accepted\n");
        file("tests/data/secret/1-still/testdata.yaml", "accept_score: 2.5\ngrader_flags: min\n");
        file("tests/data/secret/1-still/a.in", "1\n1\n");
        file("tests/data/secret/2-moves/testdata.yaml", "accept_score: 7.5\ngrader_flags: min\n");
        file("tests/data/secret/2-moves/a.in", "2\n1 2\n2 1\n");
        file("tests/data/secret/2-moves/b.in", "3\n1 1 2\n2 2 1\n3 4 5\n");
    }

    @Test
    void aPackageOverwritesNothing() throws IOException {
        Path tabla = folder.resolve("tabla");
        assertThat(pack(tabla, "--seed", 5).code()).isZero();
        assertThat(pack(tabla).code()).as("the same again").isZero();
        Files.delete(tabla.resolve("README.md"));
        Path edited = file("tabla/problem.yaml", "mine");
        Run run = pack(tabla, "--seed", 5);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("problem.yaml", "nothing was written");
        assertThat(edited).hasContent("mine");
        assertThat(tabla.resolve("README.md")).doesNotExist();
    }

    private static String secretTests(Path pack) throws IOException {
        StringBuilder tests = new StringBuilder();
        for (Suite.Test test : Suite.in(pack).root().tests()) {
            tests.append(Files.readString(test.input()));
        }
        return tests.toString();
    }

    @Test
    void eachPackageHasItsOwnTestsAndRecordsTheirSeed() throws IOException {
        Path teachers = folder.resolve("teacher");
        assertThat(pack(teachers).err()).contains("new random seed");
        String secret = secretTests(teachers);
        pack(folder.resolve("student"));
        assertThat(secretTests(folder.resolve("student"))).isNotEqualTo(secret);

        pack(folder.resolve("copy"), "--seed", Origin.of(teachers).orElseThrow().seed());
        assertThat(secretTests(folder.resolve("copy"))).isEqualTo(secret);
        assertThat(pack(teachers).err()).contains("already holds this package");
        assertThat(pack(teachers, "--seed", 1).err()).contains("--force");
        assertThat(secretTests(teachers)).isEqualTo(secret);
        assertThat(pack(teachers, "--force").code()).isZero();
        assertThat(secretTests(teachers)).isNotEqualTo(secret);
    }

    @Test
    void forceSaysWhatItUndoesAndMixesNoTwoPackages() throws IOException {
        tests = folder.resolve("tabla");
        pack(tests, "--seed", 77);
        file("tabla/.timelimit", "9\n");
        assertThat(pack(tests).err()).contains("has been changed, in .timelimit", "unless you give --seed 77");
        assertThat(pack(tests, "--force").err()).contains("came from --seed 77", "undid the changes in .timelimit.");
        assertThat(Run.of("", "contest", "package", "tabla", "--format", "cms", "-o", tests, "--force")
                        .err())
                .contains("this holds the kattis package of tabla");
        assertThat(tests.resolve("task.yaml")).doesNotExist();
        assertThat(Run.of("", "contest", "stress", "puzzle", "--suite", tests, "--", "echo")
                        .err())
                .contains("is a package of tabla, not of puzzle");
        file("tabla/task.yaml", "name: tabla");
        assertThat(stress("--", "echo").err()).contains("two packages, with problem.yaml and task.yaml");
    }

    @Test
    void aModuleBesideAProgramIsNotGivenZero() throws IOException {
        Tools.need("python3");
        file("class/ivo/helper.py", "def best(n): return n // 3 * 2");
        file("class/ivo/main.py", "import helper; print(helper.best(int(input())))");
        file("class/jan.py", "");
        assertThat(markClass().out())
                .contains("\"ivo/helper.py\",,,,not marked", "\"ivo/main.py\",2.5,7.5,10,ok")
                .contains("\"jan.py\",0,0,0,wrong answer", "expected the best score; wrong answer on moves/a.in\"");
    }

    @Test
    void aTotalThatIsNotTheSumOfTheGroupsIsExplained() throws IOException {
        file("tests/data/secret/testdata.yaml", "on_reject: continue\n");
        assertThat(stress("--csv", "--", "echo", 0).out()).contains(",2.5,0,0,wrong answer,", "reject the whole");
        file("tests/data/secret/testdata.yaml", "grader_flags: max\n");
        assertThat(stress("--csv", "--", "sh", "-c", "read n; echo $((n / 3 * 2))")
                        .out())
                .contains(",2.5,7.5,7.5,ok,", "do not add up");
    }

    @Test
    void aFileOrALinkInTheWayStopsAPackageBeforeItsFirstFile() throws IOException {
        file("a/submissions", "mine");
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("b")).resolve("problem.yaml"), Path.of("../lost"));
        for (String name : List.of("a", "b")) {
            assertThat(pack(folder.resolve(name)).code()).isEqualTo(2);
            assertThat(folder.resolve(name).toFile().list()).hasSize(1);
        }
        assertThat(folder.resolve("lost")).doesNotExist();
    }

    @Test
    void aProgramIsScoredByGroupUnderThePackagesTimeLimit() throws IOException {
        file("tests/.timelimit", "1\n");
        Run run = stress("--", "sh", "-c", "read n; [ $n != 3 ] || sleep 60; echo 0");
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out())
                .containsIgnoringWhitespaces("still ok 2.5 2.5 moves time out 0 7.5 Score: 2.5 of 10.")
                .contains("moves/b.in: it ran for more than 1000 ms");
    }

    @Test
    void everyStudentGetsARowAndOnlyTheirOwnFaultsCostPoints() throws IOException {
        Tools.need("gcc", "g++", "python3");
        file("class/=Ana, \"A\".py", "open('left-behind', 'w')\nprint(0)");
        file(
                "class/Bo Pop_17_file/src/mine.JAVA",
                "\uFEFFpackage p; public class Main { public static void main(String[] a) {"
                        + " System.out.println(new java.util.Scanner(System.in).nextInt() == 3 ? 2 : 0); } }");
        file("class/Bo Pop_17_file/notes.txt", "");
        file("class/cai.cpp", "int main() { return x; }");
        file("class/dan.c", "int main(void) { return 3; }");
        file("class/eva/solution.zip", "");
        file("class/fay.java", "class A {}");
        file("class/gil", "#!/bin/sh\necho 0").toFile().setExecutable(true);
        file("class/hal/Main.java", "class Main { public static void main(String[] a) { new Part(); } }");
        file("class/hal/Part.java", "class Part {}");
        file("class/ida.py", "print(1 // 0)");
        file("class/.DS_Store", "");
        file("class/__MACOSX/cai.cpp", "");
        Run run = markClass();
        String wrong = ",2.5,0,2.5,wrong answer,\"wrong answer on moves/b.in: the best score is 2, not 0\"";
        assertThat(run.out().lines())
                .zipSatisfy(
                        List.of(
                                "submission,still,moves,total,verdict,note",
                                "\"'=Ana, \"\"A\"\".py\"" + wrong,
                                "\"Bo Pop_17_file/src/mine.JAVA\",2.5,7.5,10,ok,\"\"",
                                "\"cai.cpp\",0,0,0,compile error,\"./cai.cpp:1:",
                                "\"dan.c\",0,0,0,crash,\"crash on still/a.in: it ended with exit code 3; crash on moves/a.in",
                                "\"eva\",,,,not marked,\"expected a .c, .cpp",
                                "\"fay.java\",0,0,0,compile error,\"no class has a main method\"",
                                "\"gil\"" + wrong,
                                "\"hal/Main.java\",,,,not marked,\"it may need the files beside it",
                                "\"hal/Part.java\",,,,not marked,",
                                "\"ida.py\",0,0,0,crash,\"crash on still/a.in: it ended with exit code 1 (ZeroDivisionError"),
                        (line, start) -> assertThat(line).startsWith(start));
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.err()).contains("Marked 7 of 10");
        assertThat(Path.of("left-behind")).doesNotExist();
        assertThat(folder.resolve("class").toFile().list()).hasSize(11);
    }

    @Test
    void aBadInputIsATestOnlyIfItsAnswerIsTheRefusal() throws IOException {
        String refusal = "Datele introduse nu corespund restrictiilor impuse";
        tests = file("loose/big.in", "21\n").getParent();
        Run refused = stress("--", "echo", refusal);
        assertThat(refused.code()).isEqualTo(2);
        assertThat(refused.err()).contains("big.in, line 1, column 1");
        file("loose/big.ans", refusal);
        assertThat(stress("--time-limit", 60, "--", "echo", refusal).code()).isZero();
        assertThat(stress("--time-limit", 60, "--", "echo", 0).out()).contains("the output must be");
        assertThat(stress("--time-limit", 60, "--csv", "--", "echo", 0).out())
                .startsWith("submission,big.in,total,verdict,note\n\"echo 0\",0,0,wrong answer,");
    }

    @ParameterizedTest
    @CsvSource({
        "stress tabla, either your program's command",
        "stress tabla --submissions . -- echo, either your program's command",
        "stress tabla --submissions ., needs --suite",
        "stress tabla --suite src --runs 5 -- echo, leave out --runs",
        "stress tabla --suite src --seed 5 -- echo, leave out --runs",
        "stress tabla --no-sandbox -- echo, is for --submissions",
        "stress tabla --suite src -- echo, nor a package's",
        "package tabla --format cms -o tabla.zip, expected a directory",
        "package tabla --format cms --output=, expected a directory",
        "statement skale --language ro, in en and hr",
        "package tabla --format domjudge -o x, --format"
    })
    void aMistakeIsNamed(String command, String cause) {
        Run run = Run.of("", (Object[]) ("contest " + command).split(" "));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }
}
