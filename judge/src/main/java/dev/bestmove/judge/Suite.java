package dev.bestmove.judge;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tests in a folder, which is a package in any format or just holds {@code .in} files.
 *
 * @param isPackage if not, each test is a group of one point
 */
public record Suite(List<Group> groups, Optional<Duration> timeLimit, boolean isPackage) {
    /** The answer's file need not exist. */
    public record Test(String name, Path input, Path answer) {}

    /** Its points go to a solution that passes all its tests. */
    public record Group(String name, BigDecimal points, List<Test> tests) {}

    public static Suite in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new FileSystemException(
                    folder.toString(),
                    null,
                    Files.exists(folder)
                            ? "this is no directory; unpack an archive first"
                            : "there is no such directory");
        }
        List<Group> loose = inFiles(folder, "").stream()
                .map(test -> new Group(test.name(), BigDecimal.ONE, List.of(test)))
                .toList();
        for (Format format : Format.values()) {
            Layout layout = format.layout();
            // A stray input, such as a saved failure, must not hide a package's tests.
            if (Files.exists(folder.resolve(layout.descriptor()))
                    && (loose.isEmpty() || Files.isDirectory(folder.resolve(layout.tests())))) {
                return layout.read(folder).checked(folder);
            }
        }
        if (!loose.isEmpty()) {
            return new Suite(loose, Optional.empty(), false);
        }
        throw new FileSystemException(
                folder.toString(),
                null,
                "there is no .in file here, nor a package's problem.yaml, task.yaml or problem.xml");
    }

    private Suite checked(Path folder) throws IOException {
        for (Group group : groups) {
            if (group.tests.isEmpty()) {
                throw new FileSystemException(folder.toString(), null, "the group " + group.name + " has no tests");
            }
        }
        if (points().signum() == 0) {
            throw new FileSystemException(folder.toString(), null, "the package has no group with points");
        }
        return this;
    }

    static List<Test> inFiles(Path folder, String prefix) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".in"))
                    .sorted()
                    .map(name -> new Test(
                            prefix + name, folder.resolve(name), folder.resolve(name.replaceFirst("in$", "ans"))))
                    .toList();
        }
    }

    public BigDecimal points() {
        return groups.stream().map(Group::points).reduce(BigDecimal.ZERO, BigDecimal::add);
    }
}
