package dev.bestmove.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class BubblewrapTest {
    @TempDir
    Path folder;

    private Path file(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), name);
    }

    /** The files that a process can find below the test's folder. */
    private List<String> visible(List<Path> secrets, List<Path> readable) throws IOException {
        Sandbox sandbox;
        try {
            sandbox = Bubblewrap.hiding(secrets);
        } catch (InputException none) {
            assertThat(Boolean.getBoolean("bestmove.requireCompilers"))
                    .as(none.getMessage())
                    .isFalse();
            return Assumptions.abort(none.getMessage());
        }
        try (ToolRunner toolRunner = new ToolRunner(sandbox)) {
            return toolRunner
                    .run(
                            List.of("/usr/bin/find", folder.toString(), "-type", "f", "-printf", "%P\\n"),
                            toolRunner.folder,
                            readable)
                    .lines();
        }
    }

    @Test
    void testsThatLieAmongAToolsFilesStayHiddenUnderEveryName() throws IOException {
        file("lib/python/os.py");
        Path answers = file("lib/tests/secret/a.ans").getParent();
        Path link = Files.createSymbolicLink(folder.resolve("lib64"), Path.of("lib"));
        assertThat(visible(List.of(), List.of(link))).contains("lib/tests/secret/a.ans", "lib64/tests/secret/a.ans");
        assertThat(visible(List.of(answers, answers.getParent()), List.of(link)))
                .containsExactlyInAnyOrder("lib/python/os.py", "lib64/python/os.py");
    }

    @Test
    void aToolInAHomeDirectoryDoesNotRevealTheRestOfIt() throws IOException {
        Path tool = file("bin/python3");
        file("lib/os.py");
        file("marks.csv");
        assertThat(visible(List.of(), Installation.filesOf(tool)))
                .containsExactlyInAnyOrder("bin/python3", "lib/os.py");
    }
}
