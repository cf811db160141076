package dev.bestmove.cli.contest;

import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Folder;
import dev.bestmove.cli.console.OutputFlags;
import dev.bestmove.cli.console.Source;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.judge.Format;
import dev.bestmove.judge.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code contest} commands that set a task on a judge. */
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
                description = "en (default), or the task's own: hr for skale, ro for puzzle and tabla.")
        String language = "en";

        @Override
        public int run(Console console) {
            console.print(Problem.of(task()).statement(language).stripTrailing());
            return Console.DONE;
        }
    }

    @Command(
            name = "package",
            description =
                    "Write all that a judge needs: statement, tests, checker, validator, solutions and editorial.",
            footer = "%nExample:%n  bestmove contest package skale --format kattis -o skale")
    static final class WritePackage extends ContestCommands.OnTask {
        @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "kattis, cms or polygon.")
        Format format = Format.KATTIS;

        @Option(
                names = {"-o", "--output"},
                required = true,
                paramLabel = "DIR",
                description = "The package's directory.")
        String output = "";

        @Option(
                names = "--seed",
                paramLabel = "N",
                description = "Decides the secret tests (default: a new random seed, recorded in the package's"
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
            Folder destination = outputFlags.folder(console, "-o", folder);
            // Running the command again must not change tests that may be on a judge already.
            Optional<Long> recorded = outputFlags.force ? Optional.empty() : Format.recordedSeed(folder);
            long chosen = seed.or(() -> recorded).orElseGet(() -> new SecureRandom().nextLong() >>> 1);
            console.progress.start();
            int written = destination.add(format.files(problem, chosen));
            console.say(
                    written == 0
                            ? Words.escape(output) + " already holds this package, so nothing was written."
                            : "Wrote " + Words.count(written, "file") + " to " + Words.escape(output)
                                    + "; its README.md has the steps to an upload.");
            if (seed.isEmpty()) {
                console.say(
                        recorded.isPresent()
                                ? "It keeps the seed that its README.md records. For new tests, add --force."
                                : "The tests come from a new random seed, which README.md records. Keep it secret.");
            }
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
    }
}
