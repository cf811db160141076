package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests what a student's submission can read, write and use while it is marked in the sandbox. A test that expects
 * access to be denied also runs with no sandbox, to show that the attempt would otherwise succeed.
 */
@EnabledOnOs(OS.LINUX)
@Tag("judge")
class SandboxTest {
    private static final String RIGHT = ",1,1,ok,";

    @TempDir
    Path folder;

    private Path answer;

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    @BeforeEach
    void writePackage() throws IOException {
        Tools.need("gcc", "g++", "python3");
        Tools.needSandbox();
        file("tests/problem.yaml", "type: scoring\nlimits:\n  memory: 64\n  output: 1\n");
        file("tests/.timelimit", "60\n");
        file("tests/data/secret/a.in", "3\n1 1 2\n2 2 1\n3 4 5\n");
        answer = file("tests/data/secret/a.ans", "2\n");
    }

    /** Marks the only submission, and returns its row of the CSV. */
    private String mark(String... flags) {
        List<Object> words = new ArrayList<>(List.of("contest", "stress", "tabla", "--csv"));
        words.addAll(List.of("--suite", folder.resolve("tests"), "--submissions", folder.resolve("class")));
        words.addAll(List.of(flags));
        Run run = Run.of("", words.toArray());
        assertThat(run.out().lines()).as(run.err()).hasSize(2);
        return run.out().lines().toList().get(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.py   | print(open('ANSWER').read())                                             | crash
            a.c    | int main(void) { return !__builtin_printf("%d",~#include "ANSWER"~); }   | compile error
            a.java | class A { public static void main(String[] a) throws Exception { \
                     java.nio.file.Files.copy(java.nio.file.Path.of("ANSWER"), System.out); } } | crash
            a.sh   | #!/bin/sh~cat ANSWER                                                     | crash
            """)
    void theAnswersCannotBeReadWhileRunningOrCompiling(String name, String source, String verdict) throws IOException {
        file("class/" + name, source.replace('~', '\n').replace("ANSWER", answer.toString()))
                .toFile()
                .setExecutable(true);
        assertThat(mark()).contains(",0,0," + verdict);
        assertThat(mark("--no-sandbox")).contains(RIGHT);
    }

    @Test
    void anAnswerFileThatIsALinkIsNotFollowed() throws IOException {
        file("class/a.py", "import os; os.symlink('" + answer + "', 'out')");
        assertThat(mark("--output-name", "out")).contains(",0,0,wrong answer", "it did not write out");
    }

    @ParameterizedTest
    @CsvSource({"class/a.py", "class/ana/a.py"})
    void aLinkToASolutionIsNotTheStudentsWork(String name) throws IOException {
        Path solution = file("tests/submissions/accepted/right.py", "print(2)");
        Files.createDirectories(folder.resolve(name).getParent());
        Files.createSymbolicLink(folder.resolve(name), solution);
        assertThat(mark()).contains("not marked", "it is a link");
    }

    @Test
    void nothingIsWrittenOutsideTheScratchFolder() throws IOException {
        Path marks = file("marks.csv", "mine");
        Path source = file("class/ana/a.py", """
                import os, tempfile
                for attempt in (lambda: os.remove('%s'), lambda: open('%s/new', 'w')):
                    try:
                        attempt()
                    except OSError:
                        pass
                open('own', 'w').write('x')
                tempfile.TemporaryFile().write(b'x')
                print(2)
                """.formatted(marks, folder.resolve("class/ana")));
        assertThat(mark()).contains(RIGHT);
        assertThat(marks).hasContent("mine");
        assertThat(source.resolveSibling("new")).doesNotExist();
        assertThat(mark("--no-sandbox")).contains(RIGHT);
        assertThat(marks).doesNotExist();
    }

    @Test
    void theSystemAndTheProgramItselfAreReadOnlyAndTheEnvironmentIsNew() throws IOException {
        file("class/a.py", """
                import os, sys
                places = ['/', '/usr', '/etc', '/dev', os.path.dirname(sys.executable), __file__]
                inherited = set(os.environ) - {'PATH', 'HOME', 'LANG', 'PWD', 'LC_CTYPE', 'BESTMOVE_STRESS_RUN'}
                print(0 if inherited or any(os.access(place, os.W_OK) for place in places) else 2)
                """);
        assertThat(mark()).contains(RIGHT);
        assertThat(mark("--no-sandbox")).contains("wrong answer");
    }

    @Test
    void aServerOnThisMachineCannotBeReached() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            file(
                    "class/a.py",
                    "import socket; socket.create_connection(('%s', %s)); print(2)"
                            .formatted(server.getInetAddress().getHostAddress(), server.getLocalPort()));
            assertThat(mark()).contains("crash", "ConnectionRefusedError");
            assertThat(mark("--no-sandbox")).contains(RIGHT);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.py   | held = bytearray(SIZE << 20); print(2)
            a.cpp  | #include <cstdio>~#include <vector>~std::vector<char> held(SIZE << 20, 2);~\
                     int main() { std::printf("%d", held.back()); }
            a.java | class A { static byte[] held = new byte[SIZE << 20];~\
                     public static void main(String[] a) { System.out.println(2); } }
            """)
    void thePackagesMemoryLimitHolds(String name, String source) throws IOException {
        String text = source.replace('~', '\n');
        file("class/" + name, text.replace("SIZE", "20"));
        assertThat(mark()).contains(RIGHT);
        file("class/" + name, text.replace("SIZE", "70"));
        assertThat(mark()).contains(",0,0,too much memory", "more than 64 MiB");
    }

    @Test
    void theMemoryOfAllItsProcessesIsAddedUp() throws IOException {
        file("class/a.py", "import os, time\nos.fork(); os.fork()\nheld = bytearray(30 << 20)\ntime.sleep(600)");
        assertThat(mark()).contains(",0,0,too much memory");
    }

    @Test
    void thePackagesOutputLimitHoldsAndSoDoesOneOnFiles() throws IOException {
        file("class/a.py", "print(2, ' ' * (2 << 20))");
        assertThat(mark()).contains("too much output", "more than 1 MiB");
        file("class/a.py", "import time\nopen('/tmp/large', 'w').truncate(300 << 20)\ntime.sleep(600)");
        assertThat(mark()).contains("too much output", "its files hold more");
    }

    @Test
    void aDeepRecursionHasTheStackThatAJudgeGives() throws IOException {
        file("class/a.c", """
                #include <stdio.h>
                int down(int n) { volatile char frame[1024]; frame[0] = 2; if (n) down(n - 1); return frame[0]; }
                int main(void) { printf("%d", down(20000)); }
                """);
        assertThat(mark()).contains(RIGHT);
    }

    @Test
    void aStudentsOwnHeadersAndModulesComeAlong() throws IOException {
        file("class/ana/src/main.c", "#include <stdio.h>\n#include \"../two.h\"\nint main(void) { puts(TWO); }");
        file("class/ana/two.h", "#define TWO \"2\"");
        assertThat(mark()).contains(RIGHT);
    }

    @Test
    void aMissingInterpreterIsNotTheStudentsFault() throws IOException {
        file("class/a", "#!/opt/no/such/ruby\nputs 2").toFile().setExecutable(true);
        assertThat(mark()).contains(",,,not marked", "not installed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Jos\\351.py          | Jos%E9.py        | print(2)
            Ren\\351e/m\\350.c   | Ren%E9e/m%E8.c   | int main(void) { __builtin_puts("2"); }
            Zo\\353.java         | Zo%EB.java       | class Z { public static void main(String[] a) { System.out.print(2); } }
            """)
    void aFileNameThatIsNotUtf8CostsNoPoints(String octal, String shown, String source) throws IOException {
        file("source", source);
        assertThat(Shell.run(folder, "f=class/$(printf '" + octal + "'); mkdir -p \"${f%/*}\" && cp source \"$f\""))
                .isEmpty();
        assertThat(mark()).startsWith("\"" + shown + "\"" + RIGHT);
        assertThat(mark("--no-sandbox")).contains(RIGHT);
    }
}
