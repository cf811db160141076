package dev.bestmove.stress;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;

/**
 * A temporary directory and the processes that run in it. Closing it kills the processes and deletes the directory. A
 * shutdown hook does the same if bestmove exits first.
 */
final class TempWorkspace implements AutoCloseable {
    final Path folder = Files.createTempDirectory("bestmove-stress").toRealPath();
    final ProcessTree processes = new ProcessTree();

    private final Thread onInterrupt = new Thread(this::cleanUp);

    TempWorkspace() throws IOException {
        ProcessTree.unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onInterrupt));
    }

    /** Returns the total size of the files in the directory. */
    long bytes() throws IOException {
        LongAdder sum = new LongAdder();
        Files.walkFileTree(folder, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                sum.add(attributes.size());
                return FileVisitResult.CONTINUE;
            }

            /** The program is running, and may delete a file just as it is reached. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException gone) {
                return FileVisitResult.CONTINUE;
            }
        });
        return sum.sum();
    }

    private void cleanUp() {
        processes.stop();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException e) {
            // Files that the program made undeletable are left behind. That does not affect the verdict.
        }
    }

    @Override
    public void close() {
        cleanUp();
        ProcessTree.unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onInterrupt));
    }
}
