package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Folder;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Format;
import dev.bestmove.judge.Origin;
import dev.bestmove.judge.Problem;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code contest statement} and {@code contest package}, which prepare a task for use on a judge. */
final class PackageCommands {
    private PackageCommands() {}

    @Command(
            name = "statement",
            description = "Print the task's statement, with its limits and examples, in Markdown.",
            footer = "%nExample:%n  bestmove contest statement tabla --language ro")
    static final class PrintStatement extends ContestCommands.OnTask {
        @Option(
                names = "--language",
                paramLabel = "CODE",
                description = "en (default), or the task's original language: hr for skale, ro for puzzle and tabla.")
        String language = "en";

        @Override
        public int run(Console console) {
            console.print(Problem.of(task()).statement(language).stripTrailing());
            return Console.DONE;
        }
    }

    @Command(
            name = "package",
            description = "Write a package for a judge: statement, tests, checker, validator, solutions and editorial.",
            footer = "%nExample:%n  bestmove contest package skale --format kattis -o skale")
    static final class WritePackage extends ContestCommands.OnTask {
        private static final int MAX_LISTED = 5;

        @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "kattis, cms or polygon.")
        Format format = Format.KATTIS;

        @Option(
                names = {"-o", "--output"},
                required = true,
                paramLabel = "DIR",
                description = "The directory to write the package to.")
        String output = "";

        @Option(
                names = "--seed",
                paramLabel = "N",
                description = "The seed for the secret tests (default: a new random seed, recorded in the package's"
                        + " README.md).")
        Optional<Long> seed = Optional.empty();

        @Mixin
        OutputFlags outputFlags = new OutputFlags();

        @Override
        public int run(Console console) throws IOException {
            Problem problem = Problem.of(task());
            if (output.matches("(?i)\\s*|-|.*\\.(zip|kpp)")) {
                throw InputException.invalid(
                        "-o is " + Words.quote(output) + "; expected a directory, which you can then zip");
            }
            Path folder = Source.path(output);
            write(console, problem, folder);
            if (format == Format.CMS) {
                console.say("Run make there before you import it: with no check/checker, CMS fails right answers.");
            }
            if (format == Format.KATTIS
                    && !String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                            .matches("[a-z0-9]+")) {
                console.say("Rename it before you upload it: Kattis wants lower-case letters and digits only.");
            }
            return Console.DONE;
        }

        private void write(Console console, Problem problem, Path folder) throws IOException {
            Folder destination = outputFlags.folder(console, "-o", folder);
            Optional<Long> earlier = earlierSeed(folder);
            // Running the command again must not change tests that may be on a judge already.
            Optional<Long> kept = earlier.filter(any -> seed.isEmpty() && !outputFlags.force);
            long chosen = seed.or(() -> kept).orElseGet(() -> new SecureRandom().nextLong() >>> 1);
            console.progress.start();
            Map<String, byte[]> files = format.files(problem, chosen);
            List<String> edited = earlier.isEmpty()
                    ? List.of()
                    : destination.differing(earlier.get() == chosen ? files : format.files(problem, earlier.get()));
            if (kept.isPresent() && !edited.isEmpty()) {
                console.say("This package has been changed, in " + listed(edited) + ". --force would undo that, and"
                        + " would also make new tests unless you give --seed " + chosen + ".");
            }
            int written = destination.add(files);
            console.say(
                    written == 0
                            ? Words.escape(output) + " already holds this package, so nothing was written."
                            : "Wrote " + Words.count(written, "file") + " to " + Words.escape(output)
                                    + "; its README.md has the steps to an upload.");
            if (seed.isEmpty()) {
                console.say(
                        kept.isPresent()
                                ? "It keeps the seed that its README.md records. For new tests, choose a new directory."
                                : "The tests come from a new random seed, which README.md records. Keep it secret.");
            }
            if (earlier.isPresent() && earlier.get() != chosen) {
                console.say("The tests that were there came from --seed " + earlier.get() + ".");
            }
            if (!edited.isEmpty()) {
                console.say("This undid the changes in " + listed(edited) + ".");
            }
        }

        /**
         * Returns the seed of the package that is already in the folder, if any. A package of another task or format is
         * refused, because its leftover files would corrupt the new one.
         */
        private Optional<Long> earlierSeed(Path folder) throws IOException {
            Optional<Origin> origin = Origin.of(folder);
            if (origin.isPresent()
                    && !(origin.get().task().equals(task().statement().name())
                            && origin.get().format().equals(Words.name(format)))) {
                throw new FileSystemException(
                        output,
                        null,
                        "this holds the " + origin.get().format() + " package of "
                                + origin.get().task()
                                + ", and even --force does not mix two packages; choose another directory");
            }
            return origin.map(Origin::seed);
        }

        private static String listed(List<String> files) {
            return String.join(", ", files.subList(0, Math.min(files.size(), MAX_LISTED)))
                    + (files.size() > MAX_LISTED ? " and " + (files.size() - MAX_LISTED) + " more" : "");
        }
    }
}
