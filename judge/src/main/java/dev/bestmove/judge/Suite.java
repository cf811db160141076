package dev.bestmove.judge;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The tests in a folder, with their groups and scoring. The folder is either a package in any {@link Format}, or a
 * plain folder of {@code .in} files.
 *
 * @param root the group that contains all the tests; its score is the total score
 * @param groups the groups of that tree whose scores are shown; every test is in one of them
 * @param settings the limits and file names for running a program
 * @param isPackage false for a plain folder, in which each test is a group worth one point
 * @param warnings mistakes in the package that do not affect any score
 */
public record Suite(Group root, List<Group> groups, RunSettings settings, boolean isPackage, List<String> warnings) {
    /** A node in the tree of tests: one test, or a group. */
    public sealed interface Part permits Test, Group {
        /** Returns all the tests in this part, in the order of judging. */
        List<Test> tests();
    }

    /** One test, with the paths of its input and its expected answer. The answer file need not exist. */
    public record Test(String name, Path input, Path answer) implements Part {
        @Override
        public List<Test> tests() {
            return List.of(this);
        }
    }

    /** Tests and smaller groups that are graded together. */
    public record Group(String name, Grader grader, List<Part> parts) implements Part {
        @Override
        public List<Test> tests() {
            return parts.stream().flatMap(part -> part.tests().stream()).toList();
        }

        /** Returns the group's full score: what a program earns by passing every test. */
        public BigDecimal points() {
            return new Scorecard(this, test -> true).overall().score();
        }
    }

    /** Returns a suite whose score is the sum of its groups' scores. */
    static Suite sumOf(List<Group> groups, RunSettings settings, boolean isPackage) {
        return new Suite(new Group("", Grader.SUM, List.copyOf(groups)), groups, settings, isPackage, List.of());
    }

    /**
     * Reads the suite in a folder, and detects its format.
     *
     * @throws IOException if the folder has no tests, holds two packages, or has settings that bestmove cannot use
     */
    public static Suite in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new FileSystemException(
                    folder.toString(),
                    null,
                    Files.exists(folder)
                            ? "this is no directory; unpack an archive first"
                            : "there is no such directory");
        }
        List<Group> loose = inFiles(folder).stream()
                .map(test -> new Group(test.name(), Grader.allOrNothing(BigDecimal.ONE), List.of(test)))
                .toList();
        // A stray input, such as a saved failure, must not hide a package's tests.
        List<Layout> layouts = Stream.of(Format.values())
                .map(Format::layout)
                .filter(layout -> Files.exists(folder.resolve(layout.descriptor()))
                        && (loose.isEmpty() || Files.isDirectory(folder.resolve(layout.tests()))))
                .toList();
        if (layouts.size() > 1) {
            throw new FileSystemException(
                    folder.toString(),
                    null,
                    "this holds two packages, with " + layouts.get(0).descriptor() + " and "
                            + layouts.get(1).descriptor() + "; remove the file of the one that is not to be used");
        }
        if (!layouts.isEmpty()) {
            return layouts.get(0).read(folder).checked(folder);
        }
        if (!loose.isEmpty()) {
            return sumOf(loose, RunSettings.NONE, false);
        }
        throw new FileSystemException(
                folder.toString(),
                null,
                "there is no .in file here, nor a package's problem.yaml, task.yaml or problem.xml");
    }

    private Suite checked(Path folder) throws IOException {
        for (Group group : groups) {
            if (group.parts.isEmpty()) {
                throw new FileSystemException(folder.toString(), null, "the group " + group.name + " has no tests");
            }
        }
        if (groups.isEmpty() || points().signum() == 0) {
            throw new FileSystemException(folder.toString(), null, "the package has no group with points");
        }
        return this;
    }

    private static List<Test> inFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".in"))
                    .sorted()
                    .map(file -> inFile(file, ""))
                    .toList();
        }
    }

    /** Returns the test for an {@code .in} file. Its answer is the {@code .ans} file of the same name. */
    static Test inFile(Path input, String prefix) {
        String name = input.getFileName().toString();
        return new Test(prefix + name, input, input.resolveSibling(name.replaceFirst("in$", "ans")));
    }

    /** Returns the suite's full score: what a program earns by passing every test. */
    public BigDecimal points() {
        return root.points();
    }
}
