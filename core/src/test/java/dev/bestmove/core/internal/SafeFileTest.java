package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("answer"), "old");
        assertThatThrownBy(() -> SafeFile.replace(file, out -> {
                    out.write('x');
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("answer");
    }

    @Test
    void createNeverOverwrites() throws IOException {
        SafeFile.create(n -> folder.resolve("copy" + n), new byte[] {'a'});
        SafeFile.create(n -> folder.resolve("copy" + n), new byte[] {'b'});
        assertThat(folder.resolve("copy1")).hasContent("a");
        assertThat(folder.resolve("copy2")).hasContent("b");
    }
}
