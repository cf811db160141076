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

/** A temporary directory and the processes that work in it. Both go when this is closed, or when bestmove is. */
final class TempWorkspace implements AutoCloseable {
    final Path folder = Files.createTempDirectory("bestmove-stress").toRealPath();
    final ProcessTree processes = new ProcessTree();

    private final Thread onInterrupt = new Thread(this::cleanUp);

    TempWorkspace() throws IOException {
        ProcessTree.unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onInterrupt));
    }

    /** The size of all the files here. */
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
            // What the program made undeletable stays in the temporary directory; the verdict stands.
        }
    }

    @Override
    public void close() {
        cleanUp();
        ProcessTree.unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onInterrupt));
    }
}
