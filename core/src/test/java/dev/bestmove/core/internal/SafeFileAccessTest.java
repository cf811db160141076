package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SafeFileAccessTest {
    @TempDir
    Path folder;

    private static String access(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    private Path file(String access) throws IOException {
        return Files.setPosixFilePermissions(
                Files.writeString(folder.resolve("file"), "old"), PosixFilePermissions.fromString(access));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-r-----", "rwxrw-r--"})
    void aBackupAndAReplacementAreAsPrivateAsTheFile(String access) throws IOException {
        Path file = file(access);
        Path backup = SafeFile.backUp(file);
        SafeFile.replace(file, out -> out.write('x'));
        assertThat(backup).hasFileName("file.bak").hasContent("old");
        assertThat(List.of(access(backup), access(file))).containsOnly(access);
    }

    @Test
    void aPrivateFilesReplacementIsPrivateWhileItIsWritten() throws IOException {
        SafeFile.replace(file("rw-------"), out -> {
            assertThat(folder.toFile().listFiles()).hasSize(2);
            for (File file : folder.toFile().listFiles()) {
                assertThat(access(file.toPath())).isEqualTo("rw-------");
            }
        });
    }

    @Test
    void aDanglingLinkStaysALink() throws IOException {
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("in")).resolve("second"), Path.of("../target"));
        Path link = Files.createSymbolicLink(folder.resolve("first"), Path.of("in/second"));
        SafeFile.replace(link, out -> out.write('x'));
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("target")).hasContent("x");
    }

    @Test
    void aLoopOfLinksIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        assertThatThrownBy(() -> SafeFile.replace(link, out -> out.write('x'))).hasMessageContaining("form a loop");
        assertThat(link).isSymbolicLink();
    }
}
